#include "source/compiler/unusual_passes.h"

#include "llvm/ADT/STLExtras.h"

namespace morph {
namespace {

constexpr llvm::StringLiteral kPassesThatTouchFiles[] = {
    // It writes the IR to a file.
    "snapshot-op-locations",
    // It reads schedules from files.
    "transform-preload-library",
    // They start the vendors' assemblers and linkers.
    "gpu-module-to-binary",
    "gpu-lower-to-nvvm-pipeline",
    "gpu-lower-to-xevm-pipeline",
    "sparsifier",
    // It starts the user's test.
    "reduction-tree",
    "opt-reduction-pass",
};

}  // namespace

bool TouchesFiles(const Pipeline::Pass& pass) {
  // An option may hold a pipeline, as the inliner's does.
  return llvm::any_of(kPassesThatTouchFiles, [&](llvm::StringRef name) {
    return pass.name == name ||
           llvm::any_of(pass.options, [&](llvm::StringRef option) {
             return option.contains(name);
           });
  });
}

}  // namespace morph
