# shellcheck shell=bash
# Sourced by the other scripts. Needs apt's package lists, but not root.

# Unpacks the named Debian packages into $unpacked, a folder that goes when the script ends.
unpack() {
  unpacked=$(mktemp -d)
  trap 'rm -rf "$unpacked"' EXIT
  (cd "$unpacked" && apt-get -qq -o APT::Sandbox::User="$(id -un)" download "$@")
  for package in "$unpacked"/*.deb; do
    dpkg-deb --extract "$package" "$unpacked"
    dpkg-deb --show "$package" >>"$unpacked/versions"
  done
}
