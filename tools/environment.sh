# shellcheck shell=bash
# Sourced by the other scripts, or by you: puts what tools/setup has installed on PATH.

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
tool_cache=${XDG_CACHE_HOME:-$HOME/.cache}/turnierwart
# The command and the library must be of exactly the same version.
wasm_bindgen_version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' "$project/Cargo.lock")

PATH=$tool_cache/wasm-bindgen-$wasm_bindgen_version/bin:$tool_cache/conda/bin:$tool_cache/conda-trunk/bin:$tool_cache/trunk/bin:$PATH
export PATH=$PATH:$tool_cache/actionlint/bin

# Older ones, such as Debian 12's version 108, fail on what Rust emits.
oldest_wasm_opt=121
has_usable_wasm_opt() {
  [[ $(wasm-opt --version 2>/dev/null) =~ version\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= oldest_wasm_opt))
}

# trunk goes online only to download wasm-opt. Unless it is told a version, it takes any that it finds.
trunk_options=(--skip-version-check)
if has_usable_wasm_opt; then
  trunk_options+=(--offline)
  unset TRUNK_TOOLS_WASM_OPT
else
  export TRUNK_TOOLS_WASM_OPT=version_123
fi
