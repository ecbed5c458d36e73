#include "mlir/IR/TypeUtilities.h"
#include "source/facts/derivation.h"
#include "source/transformations/preserving/arithmetic/known_values.h"
#include "source/transformations/preserving/arithmetic/widths.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Precondition: `value` is available at `before`, and is not irrelevant. The
// other type holds its whole range exactly, or else the bits of a float.
// Effect: a cast to that type and one back are put before `before`, and give a
// synonym of `value`.
class AddCastRoundTrip : public TransformationOf<protos::AddCastRoundTrip> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = FindEditableOp(module, message().before());
    dialect_ = ScalarDialect::At(before_, message().in_index_dialect());
    value_ = FindValueAt(module, message().value(), before_);
    if (!dialect_ || !value_ || facts.IsIrrelevant(value_)) return false;
    via_ = WithOtherElements(module.spelling(), *dialect_, value_.getType(),
                             message().element_type());
    return via_ && ChooseCasts(facts) &&
           !dialect_->NameOf(there_, value_.getType(), via_).empty();
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(before_);
    const mlir::Value cast = dialect_->Create(editor, there_, value_, via_);
    facts.Inherit(dialect_->Create(editor, back_, cast, value_.getType()),
                  value_);
  }

 private:
  // False if they would lose something.
  bool ChooseCasts(const Facts& facts) {
    if (IsCommonFloat(value_.getType())) return true;
    const bool is_signed = message().is_signed();
    const unsigned bits = BitsNeeded(facts.RangeOf(value_), is_signed);
    if (auto real =
            llvm::dyn_cast<mlir::FloatType>(mlir::getElementTypeOrSelf(via_))) {
      there_ = is_signed ? Scalar::SITOFP : Scalar::UITOFP;
      back_ = is_signed ? Scalar::FPTOSI : Scalar::FPTOUI;
      return bits <= real.getFPMantissaWidth();
    }
    there_ = back_ = is_signed ? Scalar::CASTS : Scalar::CASTU;
    return bits <= IntegerWidth(via_);
  }

  mlir::Operation* before_ = nullptr;
  std::optional<ScalarDialect> dialect_;
  mlir::Value value_;
  mlir::Type via_;
  Scalar::Op there_ = Scalar::BITCAST;
  Scalar::Op back_ = Scalar::BITCAST;
};

void AddCastRoundTrips(FuzzerContext& context) {
  mlir::OpOperand* use = RandomArithmeticUse(context);
  if (!use) return;
  Random& random = context.random();
  const mlir::Type element = mlir::getElementTypeOrSelf(use->get());
  protos::AddCastRoundTrip message;
  message.set_before(context.IdOf(use->getOwner()));
  message.set_value(context.IdOf(use->get()));
  message.set_is_signed(random.Coin());
  message.set_in_index_dialect(random.Percent(30));
  if (element.isFloat()) {
    message.set_element_type(element.isF32() ? "i32" : "i64");
  } else if (random.Percent(15)) {
    message.set_element_type(random.Pick({"f32", "f64"}));
  } else {
    message.set_element_type(context.Spell(RandomTypeOfAtLeast(
        random, element.getContext(),
        BitsNeeded(context.facts().RangeOf(use->get()), message.is_signed()))));
  }
  OfferSynonym(context, *use, context.Apply(message).value);
}

const Registration<AddCastRoundTrip> kAddCastRoundTrip({
    .summary = "Casts a value to `index`, or to another type that holds its "
               "range, and back.",
    .pass = {.name = "add-cast-round-trips",
             .run = AddCastRoundTrips,
             .recommends = {"add-poison-flags", "interchange-signed-ops"}},
});

}  // namespace
}  // namespace morph
