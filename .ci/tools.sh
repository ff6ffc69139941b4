# What the scripts beside this one share. It makes the folder $work, which goes when the script ends.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
clean_up() {
  for job in $(jobs -pr); do kill -- "-$job" || true; done
  [ ! -d "$work/wine" ] || wineserver --kill || true
  rm -rf "$work"
}
trap clean_up EXIT

step() { printf '\n== %s (%d s)\n' "$*" $SECONDS; }

# Each argument is a program or a path, and after an = the Debian packages that have it.
need() {
  local packages=() as_root
  for each in "$@"; do
    command -v "${each%%=*}" >/dev/null || [ -e "${each%%=*}" ] || read -ra packages <<<"${packages[*]} ${each#*=}"
  done
  [ ${#packages[@]} != 0 ] || return 0
  as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  $as_root apt-get -qq update
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends "${packages[@]}" >/dev/null
}

# Makes a Python environment of these requirements, and puts it first on the PATH.
need_python() {
  python3 -c 'import ensurepip' 2>/dev/null || need /nowhere=python3-venv
  python3 -m venv "$work/python"
  PATH=$work/python/bin:$PATH
  pip install --quiet --disable-pip-version-check "$@"
}

# Where rustup lacks one of these targets, conda-forge's Rust builds its standard library from source.
need_targets() {
  flock "$root/.ci" rustup --quiet target add "$@" && return
  micromamba create --quiet --yes --prefix "$work/rust" --channel conda-forge rust=1.96.0 rust-src=1.96.0
  PATH=$work/rust/bin:$PATH
  export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
}

need_cross_tools() {
  need wine="wine wine64" x86_64-w64-mingw32-gcc=gcc-mingw-w64-x86-64-win32 qemu-aarch64=qemu-user \
    aarch64-linux-gnu-gcc="gcc-aarch64-linux-gnu libc6-dev-arm64-cross"
  export QEMU_LD_PREFIX=/usr/aarch64-linux-gnu
}

# Sets up Wine, with these of conda-forge's packages for Windows on its PATH.
need_windows() {
  export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" LC_ALL=C.UTF-8
  mkdir "$WINEPREFIX" "$work/bin"
  # Debian's Wine has no preloader, so a heap at a random address can lie where it must map Windows' shared data.
  printf '#!/bin/sh\nexec setarch -R "%s" "$@"\n' "$(command -v wine)" >"$work/bin/wine"
  chmod +x "$work/bin/wine"
  PATH=$work/bin:$PATH
  wineserver --persistent >/dev/null 2>&1
  wine winecfg -v win10 >/dev/null 2>&1
  x86_64-w64-mingw32-gcc -shared -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" \
    "$root/.ci/process_prng.c"
  micromamba create --quiet --yes --prefix "$WINEPREFIX/drive_c/tools" --platform win-64 --channel conda-forge "$@"
  export WINEPATH='C:\tools;C:\tools\Scripts;C:\tools\bin;C:\tools\Library\bin'
}

# Copies the files that git would take into the new folder $1. Further arguments are lines of git's attributes.
copy_source() {
  local git=(git --git-dir "$1.git" --work-tree "$root")
  git init --quiet --bare "$1.git"
  "${git[@]}" add --all
  printf '%s\n' "${@:2}" >"$1.git/info/attributes"
  "${git[@]}" -c core.autocrlf=true -c core.symlinks=false checkout-index --all --prefix "$1/"
}
