# Sourced by tools/bazel and tools/lint: finds or installs what they need.

readonly BAZEL_VERSION=7.7.1
readonly TOOL_ENVIRONMENT="${XDG_CACHE_HOME:-$HOME/.cache}/mlir-morph/bazel-$BAZEL_VERSION"

die() {
  echo "$(basename "$0"): $*" >&2
  exit 2
}

require_packages() {
  # Elsewhere than on Debian, the build itself names what it cannot find.
  command -v dpkg-query > /dev/null || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2> /dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing missing system packages: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  {
    "${as_root[@]}" apt-get update -qq &&
      "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
  } < /dev/null >&2 || die "install these packages and try again: ${missing[*]}"
}

# Fills TOOL_ENVIRONMENT with Bazel and buildifier. $1 is the one that is wanted.
require_tool_environment() {
  [[ -e $TOOL_ENVIRONMENT/complete ]] && return
  command -v micromamba > /dev/null || die "install $1, or micromamba so that it can be installed for you"
  echo "Installing Bazel $BAZEL_VERSION and buildifier into $TOOL_ENVIRONMENT" >&2
  micromamba create --yes --quiet --prefix "$TOOL_ENVIRONMENT" --channel conda-forge \
    "bazel=$BAZEL_VERSION" buildifier >&2 || die "micromamba could not install Bazel $BAZEL_VERSION"
  touch "$TOOL_ENVIRONMENT/complete"
}
