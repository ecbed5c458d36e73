#include "protos/loops.pb.h"
#include "source/ir/affine_rules.h"
#include "source/ir/surroundings.h"
#include "source/transformations/loops/dead_code.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `before` is in a dead block; `op` is arithmetic, a load, a
// store or a print in the dialects used there; the operands are available at
// `before`, have the types of the op's own, and meet the affine rules. Effect:
// a copy of the op with those operands stands before it.
class CopyOpIntoDeadBlock
    : public TransformationOf<protos::CopyOpIntoDeadBlock> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ = module.FindOp(message().op());
    before_ = module.FindOp(message().before());
    if (!op_ || !IsFreeToCopy(op_) ||
        !Survey(module, before_).in_control_flow || !facts.IsDead(before_) ||
        Vocabulary::Of(op_).group() != Vocabulary::At(before_).group() ||
        message().operands_size() != op_->getNumOperands()) {
      return false;
    }
    for (auto [use, id] :
         llvm::zip(op_->getOpOperands(), message().operands())) {
      const mlir::Value value = FindValueAt(module, id, before_);
      if (!value || value.getType() != use.get().getType() ||
          (IsAffineIndex(use) && !FitsAffineOperand(use, value))) {
        return false;
      }
      operands_.push_back(value);
    }
    return true;
  }

  void Apply(Editor& editor, Facts&) override {
    mlir::Operation* copy = op_->clone();
    copy->setOperands(operands_);
    editor.Before(before_);
    editor.Insert(copy);
  }

 private:
  bool FitsAffineOperand(mlir::OpOperand& use, mlir::Value value) const {
    const unsigned symbols = op_->getAttrOfType<mlir::AffineMapAttr>("map")
                                 .getValue()
                                 .getNumSymbols();
    return use.getOperandNumber() + symbols >= op_->getNumOperands()
               ? IsAffineSymbolAt(value, before_)
               : IsAffineDimensionAt(value, before_);
  }

  mlir::Operation* op_ = nullptr;
  mlir::Operation* before_ = nullptr;
  llvm::SmallVector<mlir::Value> operands_;
};

void CopyOpsIntoDeadBlocks(FuzzerContext& context) {
  if (mlir::Operation* before = RandomDeadOp(context))
    CopyRandomOp(context, before);
}

const Registration<CopyOpIntoDeadBlock> kCopyOpIntoDeadBlock({
    .summary = "Copies an op into a dead block, with operands that are "
               "available there.",
    .pass = {.name = "copy-ops-into-dead-blocks",
             .run = CopyOpsIntoDeadBlocks,
             .recommends = {"replace-irrelevant-uses"}},
});

}  // namespace
}  // namespace morph
