#ifndef SOURCE_COMPILER_LINKED_PASSES_H_
#define SOURCE_COMPILER_LINKED_PASSES_H_

#include <memory>
#include <vector>

#include "absl/status/statusor.h"
#include "mlir/IR/BuiltinOps.h"
#include "source/compiler/breakpoints.h"
#include "source/compiler/compilation.h"
#include "source/compiler/pass_list.h"
#include "source/compiler/pipeline.h"

namespace mlir {
class OpPassManager;
class PassManager;
}  // namespace mlir

namespace morph {

// A pipeline of the MLIR that is linked in, parsed once and run in this
// process.
class LinkedPasses {
 public:
  // The error names an unknown pass or option.
  static absl::StatusOr<std::unique_ptr<LinkedPasses>> Create(
      const Pipeline& pipeline, mlir::MLIRContext& context);
  ~LinkedPasses();

  // Changes the module, and does not put it into the result.
  // `hits` gets the blocks whose breakpoints were hit.
  Compilation Run(mlir::ModuleOp module,
                  std::vector<breakpoints::Block>* hits = nullptr);

 private:
  class Watcher;

  LinkedPasses(mlir::OpPassManager parsed, bool reusable);
  void MakeManager(mlir::MLIRContext& context);

  // Never run: a pass may keep pointers into the last module that it saw.
  std::unique_ptr<mlir::OpPassManager> pristine_;
  bool reusable_;
  std::unique_ptr<mlir::PassManager> manager_;
  Watcher* watcher_ = nullptr;  // The manager owns it.
};

// Those of upstream and of the plugins, with their options' defaults.
std::vector<PassDescription> ListLinkedPasses();

}  // namespace morph

#endif  // SOURCE_COMPILER_LINKED_PASSES_H_
