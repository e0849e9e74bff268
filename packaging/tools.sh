# shellcheck shell=bash
# What `packaging/release` and `web/build` share. Sourced from the package's root.

tools="${XDG_CACHE_HOME:-$HOME/.cache}/twenty48"

lack() {
  printf '%s: %s\n' "$0" "$1" >&2
  exit 1
}

has_target() { [ -d "$(rustc --print target-libdir --target "$1")" ]; }

# get_cargo_tool PROGRAM VERSION CRATE [CARGO_OPTION...] puts that version on the PATH.
get_cargo_tool() {
  local root="$tools/$1-$2"
  export PATH="$root/bin:$PATH"
  "$1" --version 2>/dev/null | grep -qwF "$2" && return
  # Optimising a tool takes minutes more than it saves.
  local install=(env -u CARGO_TARGET_DIR CARGO_PROFILE_DEV_DEBUG=0
    cargo install --debug --root "$root" --bin "$1" --version "$2" "${@:3}")
  "${install[@]}" --locked && return
  # A tool's lock file can name a version that the registry does not offer.
  printf '%s: trying %s %s again, without its lock file\n' "$0" "$3" "$2" >&2
  "${install[@]}"
}

# write_notices TARGET FILE lists the licence of every crate that a build for that target holds.
write_notices() {
  if [ -s "$2" ] && [ -z "$(find Cargo.lock Cargo.toml packaging/about.toml packaging/licences.hbs -newer "$2")" ]; then
    return
  fi
  get_cargo_tool cargo-about 0.9.3 cargo-about --features cli
  # `--frozen` keeps it from asking the crates' repositories, and then every crate must be here.
  cargo fetch --locked
  local features=gamepad
  [ "$1" != wasm32-unknown-unknown ] || features=window
  cargo-about generate --frozen --fail --target "$1" --features "$features" \
    --config packaging/about.toml --output-file "$2" packaging/licences.hbs
}
