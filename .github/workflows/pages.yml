# Called by checks.yml with the build that passed. Needs Settings > Pages > Source: GitHub Actions.
name: Publish to Pages

on:
  workflow_call:

jobs:
  deploy:
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
