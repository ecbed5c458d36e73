#include "mlir/IR/TypeUtilities.h"
#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/mutating/edits/boundary_values.h"
#include "source/transformations/mutating/edits/op_groups.h"
#include "source/transformations/mutating/edits/operands.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph::edits {
namespace {

// Precondition: the use can be spliced; `name` is a unary op of its type, or a
// binary one and `other` has that type.
// Effect: the use takes the result of that op on its old value.
class SpliceOp : public TransformationOf<protos::SpliceOp> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    use_ = FindSplicableUse(module, message().use());
    if (!use_) return false;
    mlir::Operation* point = use_->getOwner();
    const mlir::Type type = use_->get().getType();
    if (!message().has_other()) {
      return llvm::is_contained(UnaryOpsFor(type, point), message().name());
    }
    return llvm::is_contained(BinaryOpsFor(type, point), message().name()) &&
           other_.Find(module, message().other(), type, point);
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(use_->getOwner());
    llvm::SmallVector<mlir::Value, 2> operands = {use_->get()};
    if (message().has_other()) {
      operands.insert(
          message().other_first() ? operands.begin() : operands.end(),
          other_.Get(editor));
    }
    editor.SetOperand(
        *use_, editor.Create(message().name(), operands, use_->get().getType())
                   ->getResult(0));
  }

 private:
  mlir::OpOperand* use_ = nullptr;
  Operand other_;
};

void SpliceOps(FuzzerContext& context) {
  Random& random = context.random();
  mlir::OpOperand* use = RandomDataUse(context);
  if (!use) return;
  mlir::Operation* point = use->getOwner();
  const mlir::Type type = use->get().getType();
  const OpNames unary = UnaryOpsFor(type, point);
  const OpNames binary = BinaryOpsFor(type, point);
  if (binary.empty()) return;
  protos::SpliceOp message;
  *message.mutable_use() = NameUse(context.module(), *use);
  if (!unary.empty() &&
      random.Percent(mlir::getElementTypeOrSelf(type).isFloat() ? 55 : 30)) {
    message.set_name(random.Pick(unary).str());
  } else {
    // Folders look for an op of the same kind behind an operand.
    const llvm::StringRef name = HasName(point, binary) && random.Percent(30)
                                     ? point->getName().getStringRef()
                                     : random.Pick(binary);
    const Purpose purpose = IsShift(name)      ? Purpose::kShiftAmount
                            : IsDivision(name) ? Purpose::kDivisor
                                               : Purpose::kData;
    message.set_name(name.str());
    message.set_other_first(!IsShift(name) && random.Percent(25));
    *message.mutable_other() = ChooseOperand(
        context, point, type, message.other_first() ? Purpose::kData : purpose);
  }
  if (context.Apply(message)) PushToEdge(context, use->get().getDefiningOp());
}

const Registration<SpliceOp> kSpliceOp({
    .mode = Mode::kMutate,
    .summary = "Sends an operand, in a linalg payload too, through a new unary "
               "or binary op.",
    .pass = {.name = "splice-ops",
             .run = SpliceOps,
             .chance = {20, 60},
             .recommends = {"splice-choices", "change-overflow-flags",
                            "change-element-types"}},
});

}  // namespace
}  // namespace morph::edits
