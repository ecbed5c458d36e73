#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph::edits {
namespace {

constexpr llvm::StringRef kOpsWithOverflowFlags[] = {
    "arith.addi", "arith.subi", "arith.muli", "arith.shli", "arith.trunci",
    "llvm.add",   "llvm.sub",   "llvm.mul",   "llvm.shl",   "llvm.trunc"};
constexpr int kLongestFlaggedChain = 4;

// Precondition: there are `ops`, and each is editable and can have overflow
// flags.
// Effect: each has exactly those flags.
class ChangeOverflowFlags
    : public TransformationOf<protos::ChangeOverflowFlags> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    for (const Id id : message().ops()) {
      ops_.push_back(FindEditableOp(module, id));
      if (!HasName(ops_.back(), kOpsWithOverflowFlags)) return false;
    }
    return !ops_.empty();
  }

  void Apply(Editor& editor, Facts&) override {
    for (mlir::Operation* op : ops_) {
      editor.Modify(op, [&] {
        if (op->getName().getDialectNamespace() == "llvm") {
          llvm::cast<mlir::LLVM::IntegerOverflowFlagsInterface>(op)
              .setOverflowFlags(Flags<mlir::LLVM::IntegerOverflowFlags>());
        } else {
          op->setAttr("overflowFlags",
                      mlir::arith::IntegerOverflowFlagsAttr::get(
                          op->getContext(),
                          Flags<mlir::arith::IntegerOverflowFlags>()));
        }
      });
    }
  }

 private:
  template <typename Enum>
  Enum Flags() const {
    return (message().no_signed_wrap() ? Enum::nsw : Enum::none) |
           (message().no_unsigned_wrap() ? Enum::nuw : Enum::none);
  }

  llvm::SmallVector<mlir::Operation*> ops_;
};

// Rewrites that merge ops must merge their flags, so a chain gets the same.
void ChangeOverflowFlagsOfChains(FuzzerContext& context) {
  Random& random = context.random();
  protos::ChangeOverflowFlags message;
  mlir::Operation* op = RandomTargetNamed(context, kOpsWithOverflowFlags);
  while (op && message.ops_size() < kLongestFlaggedChain) {
    message.add_ops(context.IdOf(op));
    mlir::Operation* earlier = nullptr;
    for (const mlir::Value operand : op->getOperands()) {
      if (HasName(operand.getDefiningOp(), kOpsWithOverflowFlags) &&
          random.Percent(80)) {
        earlier = operand.getDefiningOp();
      }
    }
    op = earlier;
  }
  message.set_no_signed_wrap(random.Percent(75));
  message.set_no_unsigned_wrap(
      random.Percent(message.no_signed_wrap() ? 15 : 85));
  context.Apply(message);
}

const Registration<ChangeOverflowFlags> kChangeOverflowFlags({
    .mode = Mode::kMutate,
    .summary = "Sets or clears `nsw` and `nuw` on a chain of ops.",
    .pass = {.name = "change-overflow-flags",
             .run = ChangeOverflowFlagsOfChains,
             .chance = {0, 10},
             .recommends = {"change-constants"}},
});

}  // namespace
}  // namespace morph::edits
