#ifndef SOURCE_COMPILER_PIPELINE_H_
#define SOURCE_COMPILER_PIPELINE_H_

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "llvm/ADT/StringRef.h"
#include "mlir/IR/MLIRContext.h"

namespace morph {

// A pass pipeline as a flat list, which is easy to cut.
struct Pipeline {
  struct Pass {
    // The ops that it is nested in, below the top-level module.
    std::vector<std::string> anchors;
    std::string name;
    std::vector<std::string> options;  // Each as written: "tile-size=2".
  };

  // Reads what --pass-pipeline takes, or a bare list. In a bare list, a linked
  // pass that cannot run on a module is nested where it can. Names and options
  // are not checked, since they may be another tool's.
  static absl::StatusOr<Pipeline> Parse(llvm::StringRef text,
                                        mlir::MLIRContext& context);

  // Reads what ToString wrote.
  static absl::StatusOr<Pipeline> ParseNested(llvm::StringRef text);

  // As --pass-pipeline takes it.
  std::string ToString() const;
  Pipeline Prefix(size_t count) const;

  std::vector<Pass> passes;
};

// Whether all that a linked pass or pipeline of this name adds to a pass
// manager can run on the op. False if there is none, or the op's dialect is not
// loaded.
bool LinkedPassRunsOn(llvm::StringRef name, llvm::StringRef op,
                      mlir::MLIRContext& context);

// Registers upstream's passes, the first time that it is called.
void RegisterLinkedPasses();

}  // namespace morph

#endif  // SOURCE_COMPILER_PIPELINE_H_
