#ifndef SOURCE_TRANSFORMATIONS_SUPPORT_OP_RUN_H_
#define SOURCE_TRANSFORMATIONS_SUPPORT_OP_RUN_H_

#include <optional>

#include "source/engine/fuzzer_context.h"

namespace morph {

// Neighbouring ops that can go into a new region together.
class OpRun {
 public:
  // Nothing unless `first` to `last` are such a run in standard code: none
  // needs its parent, and no affine op relies on where one is defined.
  static std::optional<OpRun> Find(const IndexedModule& module, Id first,
                                   Id last);
  // A short run at a random place that may be nested further.
  static std::optional<OpRun> Choose(FuzzerContext& context);

  llvm::ArrayRef<mlir::Operation*> ops() const { return ops_; }
  mlir::Operation* first() const { return ops_.front(); }
  mlir::Operation* last() const { return ops_.back(); }
  // The results that are used after the run.
  mlir::ValueRange escaping() const { return escaping_; }

  // Whether it holds an allocation that an allocation scope would release.
  bool AllocatesOnStack() const;

  // Moves the ops to where new ops go.
  void MoveHere(Editor& editor) const;
  // Makes the uses of the escaping values outside `wrapper` take `results`,
  // which get their ids and facts from those values.
  void RedirectUses(Editor& editor, Facts& facts, mlir::Operation* wrapper,
                    mlir::ValueRange results) const;

 private:
  llvm::SmallVector<mlir::Operation*> ops_;
  llvm::SmallVector<mlir::Value> escaping_;
};

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_SUPPORT_OP_RUN_H_
