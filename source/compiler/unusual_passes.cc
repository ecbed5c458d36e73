#include "source/compiler/unusual_passes.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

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
    // They start the user's test.
    "reduction-tree",
    "opt-reduction-pass",
};

// By how their names begin.
constexpr llvm::StringLiteral kPassesThatChangeMeaning[] = {
    // They exist to exercise a helper, and skip its checks.
    "test-",

    // They compute in a wider or a narrower type.
    "arith-emulate-unsupported-floats",
    "math-extend-to-supported-types",
    "tosa-narrow-",
    // They take over freeing, and require that the program frees nothing.
    "ownership-based-buffer-deallocation",
    "buffer-deallocation-",
    // They split types, which is right only if all of them run.
    "arith-emulate-wide-int",
    "memref-emulate-wide-int",
    // It makes @main private, and so removable.
    "symbol-privatize",
};

constexpr llvm::StringLiteral kOptionsThatChangeMeaning[] = {
    // An index is then narrower than the interpreter's.
    "index-bitwidth",
    "force-32bit-vector-indices=true",

    // It requires that the program aligns its vectors.
    "use-vector-alignment=true",
    // They are for testing the pass, and leave out its analysis.
    "test-",
    "no-analysis-func-filter",
};

// They trade exact floats for speed.
constexpr llvm::StringLiteral kOptionsThatLoosenFloats[] = {
    "reassociate-fp-reductions",
    "vectorize-reductions",
    "parallel-reductions",
    "complex-range",
};

bool BeginsWithAny(llvm::StringRef text,
                   llvm::ArrayRef<llvm::StringLiteral> starts) {
  return llvm::any_of(
      starts, [&](llvm::StringRef start) { return text.starts_with(start); });
}

bool HasOption(const Pipeline::Pass& pass,
               llvm::ArrayRef<llvm::StringLiteral> starts) {
  return llvm::any_of(pass.options, [&](llvm::StringRef option) {
    return BeginsWithAny(option, starts);
  });
}

}  // namespace

bool NamesFile(llvm::StringRef option) {
  return llvm::any_of(
      llvm::split(option.split('=').first, '-'), [](llvm::StringRef word) {
        return llvm::is_contained(
            {"file", "filename", "path", "paths", "dir", "directory"}, word);
      });
}

bool TouchesFiles(const Pipeline::Pass& pass) {
  // An option may hold a pipeline, as the inliner's does.
  return llvm::any_of(pass.options, NamesFile) ||
         llvm::any_of(kPassesThatTouchFiles, [&](llvm::StringRef name) {
           return pass.name == name ||
                  llvm::any_of(pass.options, [&](llvm::StringRef option) {
                    return option.contains(name);
                  });
         });
}

bool ChangesMeaning(const Pipeline::Pass& pass) {
  return BeginsWithAny(pass.name, kPassesThatChangeMeaning) ||
         HasOption(pass, kOptionsThatChangeMeaning);
}

bool RunsSchedule(const Pipeline::Pass& pass) {
  return pass.name == "transform-interpreter";
}

bool LoadsSchedules(const Pipeline::Pass& pass) {
  return pass.name == "transform-preload-library";
}

bool LoosensFloats(const Pipeline::Pass& pass) {
  return HasOption(pass, kOptionsThatLoosenFloats);
}

}  // namespace morph
