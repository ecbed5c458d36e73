#ifndef SOURCE_TRANSFORMATIONS_MUTATING_UNKNOWN_OP_EXAMPLES_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_UNKNOWN_OP_EXAMPLES_H_

#include <vector>

#include "llvm/ADT/MapVector.h"
#include "source/engine/fuzzer_context.h"

namespace morph::unknown_op {

// What the original and the donors show of ops that the linked MLIR does not
// know.
class Examples {
 public:
  explicit Examples(FuzzerContext& context);
  explicit Examples(mlir::ModuleOp module);

  // By name first, so that a rare op is not drowned by a common one. Null if
  // there is none.
  mlir::Operation* Draw(Random& random) const;
  // One with the same name; `op` itself if there is no other.
  mlir::Operation* DrawLike(mlir::Operation* op, Random& random) const;

  // Every example ends its block, and has no result.
  bool IsTerminator(mlir::Operation* op) const;
  // No example's regions use a value from outside.
  bool IsIsolated(mlir::Operation* op) const;
  // Whether it may be copied to another place, or dropped.
  bool IsMovable(mlir::Operation* op) const;
  // Some of the values that an op before `point` could use, nearest first.
  std::vector<mlir::Value> ValuesBefore(mlir::Operation* point) const;

 private:
  struct Kind {
    std::vector<mlir::Operation*> ops;
    bool is_always_last = true;
    bool captures = false;
  };

  void Note(mlir::Operation* op);

  llvm::MapVector<mlir::OperationName, Kind> kinds_;
};

// The names of the fuzzer passes that change unknown ops.
std::vector<std::string> PassNames();

// Null for an op that is no symbol.
mlir::StringAttr SymbolNameOf(mlir::Operation* op);

// An editable op that is not registered, or null.
mlir::Operation* RandomUnknownOp(FuzzerContext& context);

// As IsAvailable, if no unknown op is isolated from above.
bool MayBeAvailable(const IndexedModule& module, mlir::Value value,
                    mlir::Operation* point);

}  // namespace morph::unknown_op

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_UNKNOWN_OP_EXAMPLES_H_
