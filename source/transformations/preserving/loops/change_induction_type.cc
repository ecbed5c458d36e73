#include <cstdint>
#include <optional>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "protos/loops.pb.h"
#include "source/facts/derivation.h"
#include "source/transformations/preserving/loops/counted_loop.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/intervals.h"

namespace morph {
namespace {

// Precondition: `loop` is an `scf.for`; `type` is `index` or an integer of at
// most 64 bits; its bounds and step are known to fit that, signed or unsigned
// as asked; and something changes. Effect: it counts in that type, and the body
// casts the variable back.
class ChangeInductionType
    : public TransformationOf<protos::ChangeInductionType> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    loop_ = CountedLoop::Find(module, facts, message().loop());
    type_ = module.spelling().ParseType(message().type());
    if (!loop_ || !llvm::isa<mlir::scf::ForOp>(loop_->op()) || !type_ ||
        !type_.isIntOrIndex() || !IsStorable(type_)) {
      return false;
    }
    return (type_ != loop_->variable().getType() ||
            message().is_unsigned() != loop_->is_unsigned()) &&
           loop_->span().IsWithin(loop_->limits()) &&
           loop_->span().IsWithin(LimitsOf(type_, message().is_unsigned())) &&
           loop_->interval(CountedLoop::kStep).high <= LimitsOf(type_).high;
  }

  void Apply(Editor& editor, Facts& facts) override {
    auto op = llvm::cast<mlir::scf::ForOp>(loop_->op());
    const mlir::Type old_type = loop_->variable().getType();
    loop_->RecordVariableFacts(facts);
    editor.Modify(op, [&] { op.setUnsignedCmp(message().is_unsigned()); });
    if (type_ == old_type) return;
    editor.Before(op);
    for (const auto part :
         {CountedLoop::kLower, CountedLoop::kUpper, CountedLoop::kStep}) {
      editor.SetOperand(loop_->operand(part), Convert(editor, facts, part));
    }
    editor.SetType(loop_->variable(), type_);
    loop_->ReplaceVariable(editor, [&](mlir::Value variable) {
      return EmitIntegerCast(editor, variable, old_type,
                             message().is_unsigned());
    });
  }

 private:
  mlir::Value Convert(Editor& editor, Facts& facts,
                      CountedLoop::Part part) const {
    const mlir::Value old = loop_->operand(part).get();
    const mlir::TypedAttr low =
        UniformConstant(type_, static_cast<int64_t>(loop_->interval(part).low));
    if (LiteralOf(old)) return editor.Create<mlir::arith::ConstantOp>(low);
    const mlir::Value cast =
        EmitIntegerCast(editor, old, type_, loop_->is_unsigned());
    if (facts.KnownValue(old)) facts.SetKnownValue(cast, low);
    return cast;
  }

  std::optional<CountedLoop> loop_;
  mlir::Type type_;
};

void ChangeInductionTypes(FuzzerContext& context) {
  const std::optional<CountedLoop> loop =
      CountedLoop::Choose(context, {"scf.for"});
  if (!loop) return;
  mlir::Builder builder(loop->op()->getContext());
  const int width = context.random().Pick({0, 4, 8, 8, 16, 32, 32, 64});
  protos::ChangeInductionType message;
  message.set_loop(context.IdOf(loop->op()));
  message.set_type(context.Spell(width
                                     ? mlir::Type(builder.getIntegerType(width))
                                     : builder.getIndexType()));
  message.set_is_unsigned(loop->span().low >= 0 &&
                          context.random().Percent(35));
  context.Apply(message);
}

const Registration<ChangeInductionType> kChangeInductionType({
    .summary = "Makes an `scf.for` count in another type, or unsigned.",
    .pass = {.name = "change-induction-types",
             .run = ChangeInductionTypes,
             .chance = {10, 40},
             .recommends = {"shift-loops", "scale-loops"}},
});

}  // namespace
}  // namespace morph
