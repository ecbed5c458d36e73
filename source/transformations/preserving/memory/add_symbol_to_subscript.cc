#include <cstdint>
#include <optional>

#include "protos/memory.pb.h"
#include "source/ir/affine_rules.h"
#include "source/transformations/support/affine_forms.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

using SymbolInSubscript = protos::AddSymbolToSubscript;

constexpr unsigned kMostSubscriptSymbols = 3;

// Precondition: `access` is affine, has `dimension` and few symbols; `symbol`
// is an affine symbol there, with a known value of 16 bits that suits the form.
// Effect: the subscript has the same value, but depends on the symbol. All
// forms but the sum are semi-affine.
class AddSymbolToSubscript : public TransformationOf<SymbolInSubscript> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    access_ = Access::Find(module, facts, message().access());
    if (!access_ || !access_->place.affine ||
        message().dimension() >= access_->place.type().getRank() ||
        access_->place.map.getNumSymbols() >= kMostSubscriptSymbols) {
      return false;
    }
    symbol_ = FindValueAt(module, message().symbol(), access_->op);
    const std::optional<llvm::APInt> known = facts.KnownInteger(symbol_);
    if (!known || !IsAffineSymbolAt(symbol_, access_->op) ||
        !known->isSignedIntN(16))
      return false;
    subscript_ = Rewrite(known->getSExtValue());
    return subscript_ != nullptr;
  }

  void Apply(Editor& editor, Facts&) override {
    Place place = access_->place;
    llvm::SmallVector<mlir::AffineExpr> subscripts(place.map.getResults());
    subscripts[message().dimension()] = subscript_;
    place.map = WithNewSymbol(place.map, subscripts);
    place.operands.push_back(symbol_);
    access_->Redirect(editor, place);
  }

 private:
  mlir::AffineExpr Rewrite(int64_t known) const {
    const Place& place = access_->place;
    const mlir::AffineExpr old = place.map.getResult(message().dimension());
    const mlir::AffineExpr symbol =
        mlir::getAffineSymbolExpr(place.map.getNumSymbols(), old.getContext());
    const int64_t size = place.type().getDimSize(message().dimension());
    switch (message().form()) {
      case SymbolInSubscript::SUM:
        return old + symbol - known;
      case SymbolInSubscript::SQUARE:
        return old + (symbol * symbol) - (known * known);
      case SymbolInSubscript::PRODUCT:
        return known == 1 ? old * symbol : nullptr;
      case SymbolInSubscript::QUOTIENT:
        return known == 1 ? old.floorDiv(symbol) : nullptr;
      case SymbolInSubscript::REMAINDER:
        return size > 0 && known >= size ? old % symbol : nullptr;
      default:
        return nullptr;
    }
  }

  std::optional<Access> access_;
  mlir::Value symbol_;
  mlir::AffineExpr subscript_;
};

void AddSymbolsToSubscripts(FuzzerContext& context) {
  Random& random = context.random();
  const std::optional<Access> access =
      Access::Of(context.RandomOpNamed({"affine.load", "affine.store"}));
  if (!access || access->place.type().getRank() == 0 ||
      access->place.map.getNumSymbols() >= kMostSubscriptSymbols) {
    return;
  }
  SymbolInSubscript message;
  message.set_access(context.IdOf(access->op));
  message.set_dimension(random.Below(access->place.type().getRank()));
  message.set_form(static_cast<SymbolInSubscript::Form>(
      random.Below(SymbolInSubscript::Form_ARRAYSIZE)));
  int64_t value = 1;
  if (message.form() == SymbolInSubscript::REMAINDER) {
    value = access->place.type().getDimSize(message.dimension());
    if (value <= 0) return;
  } else if (message.form() <= SymbolInSubscript::SQUARE) {
    value = random.Coin() ? 0 : random.Between(-3, 3);
  }
  message.set_symbol(context.IdOf(ObtainSymbol(context, access->op, value)));
  context.Apply(message);
}

const Registration<AddSymbolToSubscript> kAddSymbolToSubscript({
    .summary = "Makes an affine subscript depend on a symbol of known value, "
               "mostly in a semi-affine term.",
    .pass = {.name = "add-symbols-to-subscripts",
             .run = AddSymbolsToSubscripts,
             .chance = {10, 50}},
});

}  // namespace
}  // namespace morph
