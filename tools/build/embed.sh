#!/bin/sh
# Usage: embed.sh FUNCTION FILE...
# Prints a C++ file that defines morph::FUNCTION(), which gives the files' texts.
set -eu
echo '#include "llvm/ADT/ArrayRef.h"'
echo '#include "source/support/embedded_file.h"'
echo "namespace morph { llvm::ArrayRef<EmbeddedFile> $1() {"
echo '  static constexpr EmbeddedFile kFiles[] = {'
shift
for file in "$@"; do
  name=${file##*/}
  printf '{"%s", R"embedded(' "${name%.*}"
  cat "$file"
  echo ')embedded"},'
done
echo '  };'
echo '  return kFiles;'
echo '}}'
