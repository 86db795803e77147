# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Nothing goes into the checkout but
# node_modules; the rest goes to $SOLEIL_CACHE, and tools already on PATH are used as they are.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

cache=${SOLEIL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/soleil}
wasm=wasm32-unknown-unknown
conda_rust=1.96
trunk_version=0.21.14
node_version=22.12.0
glslang_version=16.6.0
binaryen_version=123
splitter_version=0.2.4
bindgen_version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
minimum_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)

for tool in glslang node binaryen trunk "wasm-bindgen-$bindgen_version" "wasm-split-$splitter_version" rust; do
  PATH=$cache/$tool/bin:$PATH
done
export PATH=$PATH:$HOME/.cargo/bin

say() { echo "soleil: $*" >&2; }
fail() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null; }

# from_conda FOLDER PACKAGE...
from_conda() {
  has micromamba || return 1
  say "installing ${*:2} from conda-forge into $cache/$1"
  micromamba create --yes --quiet --prefix "$cache/$1" --channel conda-forge "${@:2}" >&2 && hash -r
}

# from_apt PACKAGE... Only as root: no script here asks for a password.
from_apt() {
  has apt-get && [ "$(id -u)" = 0 ] || return 1
  say "installing $* with apt-get"
  apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$@" >/dev/null && hash -r
}

# from_cargo FOLDER CRATE VERSION [OPTION...] A debug build is ready in a fraction of the time.
from_cargo() {
  say "building $2 $3 into $cache/$1, which takes a few minutes"
  cargo install "$2" --version "$3" --locked --debug --root "$cache/$1" "${@:4}" >&2 && hash -r
}

from_brew() {
  has brew || return 1
  say "installing $1 with Homebrew"
  brew install "$1" >&2 && hash -r
}

# download FOLDER URL [TAR_OPTION...]
download() {
  say "downloading $2 into $cache/$1"
  mkdir -p "$cache/$1"
  curl --fail --location --silent --show-error "$2" | tar -xz -C "$cache/$1" "${@:3}" && hash -r
}

rust_is_recent() {
  has rustc && [ "$(rustc --version | cut -d . -f 2)" -ge "${minimum_rust#*.}" ]
}

rust_has_wasm() {
  [ -d "$(rustc --print sysroot)/lib/rustlib/$wasm" ]
}

need_rust() {
  if rust_is_recent && ! rust_has_wasm && has rustup; then
    say "adding the $wasm target with rustup"
    rustup target add "$wasm" >&2 || say "rustup could not add it"
  fi
  if rust_is_recent && rust_has_wasm; then return; fi
  from_conda rust "rust=$conda_rust" "rust-std-$wasm=$conda_rust" && return
  has rustc || fail "Rust is missing. Install it from https://rustup.rs"
  rust_is_recent || fail "Rust $minimum_rust or later is needed, and this is $(rustc --version). Run: rustup update"
  fail "Rust has no $wasm target, and it could not be added. Check the network, then run: rustup target add $wasm"
}

need_trunk() {
  need_rust
  has trunk || from_conda trunk "trunk=$trunk_version" || from_cargo trunk trunk "$trunk_version" ||
    fail "Trunk could not be installed. The cause is above."
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen_version" ] ||
    from_cargo "wasm-bindgen-$bindgen_version" wasm-bindgen-cli "$bindgen_version" --bin wasm-bindgen ||
    fail "wasm-bindgen $bindgen_version could not be built. The cause is above."
}

download_binaryen() {
  local platform
  platform=$(uname -m)-$(uname -s | sed 's/Linux/linux/; s/Darwin/macos/')
  download binaryen "https://github.com/WebAssembly/binaryen/releases/download/version_$binaryen_version/binaryen-version_$binaryen_version-$platform.tar.gz" --strip-components 1
}

need_wasm_opt() {
  has wasm-opt || from_conda binaryen binaryen || download_binaryen || from_brew binaryen ||
    fail "wasm-opt is missing and could not be installed. It is in Binaryen."
}

need_splitter() {
  has wasm-split-cli || from_cargo "wasm-split-$splitter_version" wasm_split_cli_support "$splitter_version" --features build-binary ||
    fail "wasm-split-cli could not be built. The cause is above."
}

download_node() {
  local platform
  platform=$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  download node "https://nodejs.org/dist/v$node_version/node-v$node_version-$platform.tar.gz" --strip-components 1
}

need_node() {
  { has npm && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ]; } || from_conda node "nodejs>=20" || download_node ||
    fail "Node.js 20 or later is needed, and could not be downloaded. Install it from https://nodejs.org"
  if ! [ node_modules/.package-lock.json -nt package-lock.json ]; then
    say "installing the browser tests' packages into node_modules"
    npm ci --no-audit --no-fund >&2 || fail "npm could not install them. The cause is above."
  fi
}

# Sets CHROMIUM, unless the user has.
need_chromium() {
  need_node
  export CHROMIUM=${CHROMIUM:-$(command -v chromium google-chrome | head -n 1)}
  if [ -n "$CHROMIUM" ]; then return; fi
  # Ubuntu's package is a snap, which Playwright cannot drive.
  if grep -qs '^ID=debian' /etc/os-release && from_apt chromium; then
    CHROMIUM=$(command -v chromium)
    return
  fi
  export PLAYWRIGHT_BROWSERS_PATH=$cache/browsers
  CHROMIUM=$(node -p 'require("@playwright/test").chromium.executablePath()')
  [ -x "$CHROMIUM" ] && return
  say "downloading Chromium into $cache/browsers"
  npx playwright install --no-shell chromium >&2 ||
    fail "Chromium could not be downloaded. Install it or Chrome, or set CHROMIUM to its path."
}

# Sets FIREFOX, unless the user has. On Linux it needs a display, which xvfb-run gives.
need_firefox() {
  local mac=/Applications/Firefox.app/Contents/MacOS/firefox
  export FIREFOX=${FIREFOX:-$(command -v firefox-esr firefox "$mac" | head -n 1)}
  if [ -z "$FIREFOX" ] && from_apt firefox-esr; then FIREFOX=$(command -v firefox-esr); fi
  if [ -z "$FIREFOX" ]; then
    need_node
    say "downloading Firefox into $cache/browsers"
    FIREFOX=$(npx browsers install firefox@stable --path "$cache/browsers" --format '{{path}}') ||
      fail "Firefox could not be downloaded. Install it, or set FIREFOX to its path."
  fi
  [ "$(uname -s)" = Darwin ] || [ -n "${DISPLAY:-}" ] || has xvfb-run || from_apt xvfb xauth ||
    fail "Firefox needs a display or xvfb-run, which is in Debian's xvfb."
}

with_display() {
  if [ -z "${DISPLAY:-}" ] && has xvfb-run; then xvfb-run --auto-servernum --server-args='-screen 0 1600x1200x24' "$@"; else "$@"; fi
}

download_glslang() {
  local platform
  platform=linux-$(uname -m)
  if [ "$(uname -s)" = Darwin ]; then platform=macos-universal; fi
  download glslang "https://github.com/KhronosGroup/glslang/releases/download/$glslang_version/glslang-$glslang_version-$platform-release.tar.gz" &&
    [ -x "$cache/glslang/bin/glslang" ] && ln -sf glslang "$cache/glslang/bin/glslangValidator"
}

need_glslang() {
  has glslangValidator || from_apt glslang-tools || from_conda glslang glslang || download_glslang || from_brew glslang ||
    fail "glslangValidator is missing and could not be installed. It is in Debian's glslang-tools and Homebrew's glslang."
}
