#!/bin/sh
# Usage: embed_bytes.sh FUNCTION FILE
# Prints a C++ file that defines morph::FUNCTION(), which gives the file's bytes.
set -eu
echo '#include "llvm/ADT/StringRef.h"'
echo "namespace morph { llvm::StringRef $1() {"
echo '  static constexpr unsigned char kBytes[] = {'
od -An -v -tu1 "$2" | sed 's/[0-9]\+/&,/g'
echo '  };'
echo '  return {reinterpret_cast<const char*>(kBytes), sizeof kBytes};'
echo '}}'
