# shellcheck shell=bash
# Finds or gets what the web build needs. Sourced by `web/build`, from the package's root.

tools="${XDG_CACHE_HOME:-$HOME/.cache}/twenty48"
target=wasm32-unknown-unknown

lack() {
  printf 'web/build: %s\n' "$1" >&2
  exit 1
}

has_target() { [ -d "$(rustc --print target-libdir --target "$target")" ]; }

get_rust_for_wasm() {
  command -v cargo >/dev/null || lack "Rust is missing. Install it from https://rustup.rs"
  has_target && return
  local conda="$tools/rust-wasm"
  if [ ! -d "$conda/lib/rustlib/$target" ]; then
    command -v rustup >/dev/null && rustup target add "$target" && has_target && return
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
  export PATH="$tools/wasm-bindgen-$version/bin:$PATH"
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --debug \
      --root "$tools/wasm-bindgen-$version"
}

need_node() {
  node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)' 2>/dev/null ||
    lack "Node.js 18 or later is missing. Install it from https://nodejs.org, or with: apt install nodejs"
}
