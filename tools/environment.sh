# shellcheck shell=bash
# Sourced by the other scripts, or by you: puts what tools/setup has installed on PATH.

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
tool_cache=${XDG_CACHE_HOME:-$HOME/.cache}/turnierwart
# The command and the library must be of exactly the same version.
wasm_bindgen_version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' "$project/Cargo.lock")

PATH=$tool_cache/wasm-bindgen-$wasm_bindgen_version/bin:$tool_cache/conda/bin:$tool_cache/trunk/bin:$PATH
export PATH=$PATH:$tool_cache/actionlint/bin

# trunk goes online only to download wasm-opt, where neither conda nor the system has it.
trunk_options=(--skip-version-check)
if command -v wasm-opt >/dev/null; then trunk_options+=(--offline); fi
