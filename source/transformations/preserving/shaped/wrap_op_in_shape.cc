#include "protos/shaped.pb.h"
#include "source/transformations/preserving/shaped/lanes.h"
#include "source/transformations/preserving/shaped/shaped_sites.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr llvm::StringRef kLanewiseLlvmOps[] = {
    "llvm.add",  "llvm.sub",  "llvm.mul",   "llvm.sdiv", "llvm.udiv",
    "llvm.srem", "llvm.urem", "llvm.and",   "llvm.or",   "llvm.xor",
    "llvm.shl",  "llvm.lshr", "llvm.ashr",  "llvm.icmp", "llvm.select",
    "llvm.sext", "llvm.zext", "llvm.trunc", "llvm.fadd", "llvm.fsub",
    "llvm.fmul", "llvm.fdiv", "llvm.fneg",  "llvm.fcmp"};

// Precondition: `op` is a rewritable elementwise op of one result, on plain
// scalars, and the type is a small shape that may be used there.
// Effect: it is done on broadcasts of its operands, and a lane replaces it.
class WrapOpInShape : public TransformationOf<protos::WrapOpInShape> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ = FindRewritableOp(module, facts, message().op());
    type_ = FindShapeAt(module, message().type(), op_);
    if (!type_ || message().lane() >= type_.getNumElements()) return false;
    return (Vocabulary::At(op_).is_llvm() ? HasName(op_, kLanewiseLlvmOps)
                                          : IsStandardElementwise(op_)) &&
           llvm::all_of(op_->getOperandTypes(), IsPlainScalar) &&
           IsPlainScalar(op_->getResult(0).getType());
  }

  void Apply(Editor& editor, Facts&) override {
    LaneBuilder lanes(editor, op_);
    llvm::SmallVector<mlir::Value> operands;
    for (const mlir::Value operand : op_->getOperands()) {
      operands.push_back(lanes.Splat(type_.clone(operand.getType()), operand));
    }
    mlir::Operation* wide = editor.Insert(
        CopyOnto(op_, operands, type_.clone(op_->getResult(0).getType())));
    editor.Replace(op_, lanes.Extract(wide->getResult(0), message().lane()));
  }

 private:
  mlir::Operation* op_ = nullptr;
  mlir::ShapedType type_;
};

void WrapOpsInShapes(FuzzerContext& context) {
  WrapSomeOp(context, Container::kAny);
}

const Registration<WrapOpInShape> kWrapOpInShape({
    .summary = "Does a scalar op in a vector or a tensor.",
    .pass = {.name = "wrap-ops-in-shapes",
             .run = WrapOpsInShapes,
             .chance = {10, 50},
             .recommends = {"replace-elementwise-with-generics",
                            "add-reshape-round-trips"}},
});

}  // namespace
}  // namespace morph
