#!/bin/sh
# Prints a C++ file that defines BuiltInSeeds() from the given programs.
set -eu
echo '#include "source/campaign/seed_pool.h"'
echo 'llvm::ArrayRef<std::pair<const char*, const char*>> morph::BuiltInSeeds() {'
echo '  static constexpr std::pair<const char*, const char*> kSeeds[] = {'
for file in "$@"; do
  printf '{"%s", R"seed(' "$(basename "$file" .mlir)"
  cat "$file"
  echo ')seed"},'
done
echo '  };'
echo '  return kSeeds;'
echo '}'
