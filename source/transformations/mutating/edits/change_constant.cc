#include <algorithm>
#include <cstdint>

#include "mlir/IR/TypeUtilities.h"
#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/ir/surroundings.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/mutating/edits/conversions.h"
#include "source/transformations/mutating/edits/operands.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/vocabulary.h"

namespace morph::edits {
namespace {

constexpr int64_t kMostElementsToEdit = 4096;
constexpr llvm::StringRef kConstants[] = {
    "arith.constant", "index.constant", "llvm.mlir.constant",
    "emitc.constant", "spirv.Constant", "tosa.const"};

// The attribute that holds the op's numbers, or null.
mlir::TypedAttr NumbersOf(mlir::Operation* op,
                          llvm::StringRef* name = nullptr) {
  const bool is_global = HasName(op, {"memref.global"});
  if (!is_global && !HasName(op, kConstants)) {
    return nullptr;
  }
  const llvm::StringRef key = is_global                     ? "initial_value"
                              : HasName(op, {"tosa.const"}) ? "values"
                                                            : "value";
  if (name) *name = key;
  const mlir::Attribute value = op->getAttr(key);
  if (!llvm::isa_and_present<mlir::IntegerAttr, mlir::FloatAttr,
                             mlir::DenseIntOrFPElementsAttr>(value)) {
    return nullptr;
  }
  const auto numbers = llvm::cast<mlir::TypedAttr>(value);
  const auto dense = llvm::dyn_cast<mlir::DenseElementsAttr>(value);
  const auto vector = llvm::dyn_cast<mlir::VectorType>(numbers.getType());
  return IsConvertible(mlir::getElementTypeOrSelf(numbers.getType())) &&
                 (is_global ||
                  op->getResult(0).getType() == numbers.getType()) &&
                 (!dense || dense.size() <= kMostElementsToEdit) &&
                 (!vector || !vector.isScalable())
             ? numbers
             : nullptr;
}

// Precondition: `op` is a `memref.global` with numbers, or an editable constant
// whose uses can take the new one; `value` has its element type; `elements` are
// in range; something changes.
// Effect: the constant, or those of its elements, become `value`.
class ChangeConstant : public TransformationOf<protos::ChangeConstant> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    op_ = module.FindOp(message().op());
    const mlir::TypedAttr old = NumbersOf(op_, &attribute_);
    if (!old || (op_->getNumResults() && !IsEditable(module, op_)))
      return false;
    value_ = ParseNumber(module, message().value(),
                         mlir::getElementTypeOrSelf(old.getType()), op_);
    if (!value_) return false;
    if (auto dense = llvm::dyn_cast<mlir::DenseElementsAttr>(old)) {
      llvm::SmallVector<mlir::Attribute> elements = {value_};
      if (!message().elements().empty()) {
        elements = llvm::to_vector(dense.getValues<mlir::Attribute>());
      }
      for (const uint32_t position : message().elements()) {
        if (position >= elements.size()) return false;
        elements[position] = value_;
      }
      value_ = mlir::DenseElementsAttr::get(dense.getType(), elements);
    }
    return value_ != old &&
           llvm::all_of(op_->getUses(), [&](mlir::OpOperand& use) {
             return CanTakeConstant(use, value_);
           });
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Modify(op_, [&] { op_->setAttr(attribute_, value_); });
    // Some verifiers look at constant operands.
    for (mlir::Operation* user : op_->getUsers()) editor.Modify(user, [] {});
  }

 private:
  mlir::Operation* op_ = nullptr;
  llvm::StringRef attribute_;
  mlir::TypedAttr value_;
};

mlir::Operation* RandomConstantOp(FuzzerContext& context) {
  const auto globals = context.module().OpsNamed("memref.global");
  if (!globals.empty() && context.random().Percent(25)) {
    return context.random().Pick(globals);
  }
  return RandomTargetNamed(context, kConstants);
}

void ChangeConstants(FuzzerContext& context) {
  Random& random = context.random();
  mlir::Operation* op = RandomConstantOp(context);
  const mlir::TypedAttr old = NumbersOf(op);
  if (!old || !context.CanAffordToScan(op->getUses(), 8)) return;
  Purpose purpose = Purpose::kData;
  for (mlir::OpOperand& use : op->getUses()) {
    purpose = std::max(purpose, PurposeOf(context.module(), use));
  }
  if (purpose == Purpose::kObservation) return;
  const mlir::Type element = mlir::getElementTypeOrSelf(old.getType());
  mlir::TypedAttr value = ChooseNumber(context, element, purpose);
  auto integer = llvm::dyn_cast<mlir::IntegerAttr>(old);
  if (integer && purpose == Purpose::kExtent && random.Percent(60)) {
    value = UniformConstant(
        element, integer.getValue() + random.Pick({-3, -2, -1, -1, 1}));
  }
  protos::ChangeConstant message;
  message.set_op(context.IdOf(op));
  message.set_value(context.Spell(mlir::Attribute(value)));
  auto dense = llvm::dyn_cast<mlir::DenseElementsAttr>(old);
  if (dense && random.Percent(90)) {
    do {
      message.add_elements(random.Below(dense.size()));
    } while (random.Coin());
  }
  context.Apply(message);
}

const Registration<ChangeConstant> kChangeConstant({
    .mode = Mode::kMutate,
    .summary = "Changes a constant, or elements of a dense one or of a global, "
               "mostly to a boundary value.",
    .pass = {.name = "change-constants",
             .run = ChangeConstants,
             .chance = {20, 65},
             .recommends = {"change-ops", "splice-casts", "splice-ops"}},
});

}  // namespace
}  // namespace morph::edits
