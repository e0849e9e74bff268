# shellcheck shell=bash
# Finds or gets what the web build needs. Sourced by `web/build`, from the package's root.

# shellcheck source=packaging/tools.sh
. packaging/tools.sh
target=wasm32-unknown-unknown

get_rust_for_wasm() {
  command -v cargo >/dev/null || lack "Rust is missing. Install it from https://rustup.rs"
  has_target "$target" && return
  local conda="$tools/rust-wasm"
  if [ ! -d "$conda/lib/rustlib/$target" ]; then
    command -v rustup >/dev/null && rustup target add "$target" && has_target "$target" && return
    command -v micromamba >/dev/null ||
      lack "Rust's wasm target is missing. Run: rustup target add $target"
    # For machines where rustup cannot download. conda-forge has no wasm library for 1.95.
    micromamba create -y -q -p "$conda" -c conda-forge rust=1.96.0 "rust-std-$target=1.96.0"
  fi
  export PATH="$conda/bin:$PATH"
}

# The tool and the crate must be of one version.
get_wasm_bindgen() {
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)".*/\1/p')
  get_cargo_tool wasm-bindgen "$version" wasm-bindgen-cli
}

get_node_packages() {
  node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)' 2>/dev/null ||
    lack "Node.js 18 or later is missing. Install it from https://nodejs.org, or with: apt install nodejs npm"
  [ web/node_modules/.package-lock.json -nt web/package-lock.json ] || (cd web && npm ci --no-audit --no-fund)
}
