#!/usr/bin/env bash
# Usage: deb.sh OUT.deb MLIR_PREFIX TREE.tar
# Wraps stage.sh's tree in a Debian package.
set -euo pipefail
umask 022
out=$(realpath "$1") mlir_prefix=$2 tree=$(realpath "$3")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

root=root
mkdir -p $root/DEBIAN $root/usr
tar --extract --file="$tree" --directory=$root/usr

# The libraries that it names, and what runs a finding as machine code.
needed_files() {
  local program=$root/usr/bin/mlir-morph
  llvm-readelf-22 --needed-libs $program | grep -oE 'lib[^ ]+' | grep -Ff - <(ldd $program) | awk '{ print $3 }'
  printf '%s\n' "$mlir_prefix"/{bin/mlir-{opt,runner},lib/libmlir_{c_,}runner_utils.so}
}

# dpkg-shlibdeps would take libLLVM for the link in llvm-22-dev. A package may
# list a file without /usr.
depends=$(needed_files | xargs realpath | sed 's|^/usr|*|' | xargs dpkg-query --search | cut -d: -f1 | sort -u |
  xargs dpkg-query --show --showformat='${Package} (>= ${Version}), ')
read -r _ version _ < <($root/usr/bin/mlir-morph --version)

cat > $root/DEBIAN/control << END
Package: mlir-morph
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: The mlir-morph project
Installed-Size: $(du -sk --apparent-size $root/usr | cut -f1)
Depends: ${depends%, }
Suggests: bash-completion, clang-22, libabsl-dev, libprotobuf-dev, llvm-22-dev, pkg-config, protobuf-compiler
Section: devel
Priority: optional
Description: fuzzer that finds bugs in MLIR compilers
 mlir-morph grows programs by small recorded transformations, interprets them
 before and after a pass pipeline, and reduces each disagreement to a short
 report. The headers and the library extend it to other dialects.
END
(cd $root && find usr -type f | LC_ALL=C sort | xargs md5sum > DEBIAN/md5sums)
SOURCE_DATE_EPOCH=$(stat --format=%Y $root/usr/bin/mlir-morph) \
  dpkg-deb --root-owner-group -Zgzip --build $root "$out" > /dev/null
