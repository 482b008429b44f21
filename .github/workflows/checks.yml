name: Checks

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      # With micromamba, tools/setup takes a fixed Rust, trunk and actionlint from conda-forge.
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/turnierwart
            ~/.cargo/registry
            target
          key: checks-${{ hashFiles('Cargo.lock', 'tools/setup') }}
      - run: tools/test
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: browser-tests
          path: target/browser-tests
          if-no-files-found: ignore
      # The very files that passed the tests are the ones to publish.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name == 'push' && github.ref_name == github.event.repository.default_branch
    needs: test
    permissions:
      pages: write
      id-token: write
    uses: ./.github/workflows/pages.yml
