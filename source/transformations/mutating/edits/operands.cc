#include "source/transformations/mutating/edits/operands.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/TypeUtilities.h"
#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/facts/derivation.h"
#include "source/ir/affine_rules.h"
#include "source/ir/surroundings.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/mutating/edits/op_groups.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph::edits {
namespace {

constexpr int kChanceOfRelatedNumber = 40;
// Fine where the division never runs, which is worth testing too.
constexpr int kChanceOfZeroDivisor = 15;

// By width, the last integer that was drawn afresh.
struct EarlierIntegers {
  explicit EarlierIntegers(FuzzerContext&) {}
  llvm::SmallDenseMap<unsigned, llvm::APInt> by_width;
};

llvm::APInt ChooseInteger(FuzzerContext& context, unsigned width) {
  Random& random = context.random();
  auto& earlier = context.State<EarlierIntegers>().by_width;
  const auto found = earlier.find(width);
  if (found != earlier.end() && random.Percent(kChanceOfRelatedNumber)) {
    llvm::APInt related = found->second;
    if (random.Percent(35)) related.negate();
    if (random.Percent(15)) ++related;
    return related;
  }
  llvm::APInt fresh = RandomInteger(random, width);
  if (width > 3 && random.Percent(15)) {
    // Far from the edges, but a sum of two overflows.
    fresh =
        llvm::APInt::getSignedMaxValue(width).lshr(3) * random.Between(5, 7);
  }
  return earlier[width] = fresh;
}

bool IsKnownToTakeAnyNumber(mlir::Operation* op) {
  return IsFamiliar(op) ||
         (op->isRegistered() &&
          llvm::is_contained({"linalg", "tensor", "vector", "complex"},
                             op->getName().getDialectNamespace())) ||
         (op->getName().getDialectNamespace() == "llvm" &&
          (!PeersOf(op).empty() ||
           HasName(op, {"llvm.store", "llvm.return", "llvm.icmp"})));
}

bool IsOrdinaryNumberUse(mlir::OpOperand& use) {
  mlir::Operation* op = use.getOwner();
  return IsKnownToTakeAnyNumber(op) &&
         Vocabulary::At(op).HasConstants(use.get().getType());
}

}  // namespace

mlir::TypedAttr ParseNumber(const IndexedModule& module, llvm::StringRef text,
                            mlir::Type type, mlir::Operation* point) {
  const mlir::Attribute parsed = module.spelling().ParseAttribute(text);
  if (!llvm::isa_and_present<mlir::IntegerAttr, mlir::FloatAttr,
                             mlir::DenseIntOrFPElementsAttr>(parsed)) {
    return nullptr;
  }
  const auto number = llvm::cast<mlir::TypedAttr>(parsed);
  const auto vector = llvm::dyn_cast<mlir::VectorType>(type);
  return number.getType() == type && Vocabulary::At(point).HasConstants(type) &&
                 (!vector || !vector.isScalable() ||
                  llvm::isa<mlir::SplatElementsAttr>(number))
             ? number
             : nullptr;
}

mlir::TypedAttr ChooseNumber(FuzzerContext& context, mlir::Type type,
                             Purpose purpose) {
  Random& random = context.random();
  const mlir::Type element = mlir::getElementTypeOrSelf(type);
  if (!element.isIntOrIndex() ||
      (element != type && purpose == Purpose::kData)) {
    return RandomConstant(random, type);
  }
  const unsigned width = IntegerWidth(element);
  if (purpose == Purpose::kShiftAmount) {
    return UniformConstant(
        type, random.Percent(25) ? width - 1 : random.Between(0, width - 1));
  }
  if (purpose == Purpose::kExtent) {
    return UniformConstant(type, random.Between(0, 3));
  }
  if (purpose >= Purpose::kStep) {
    return UniformConstant(type, random.Between(1, 5));
  }
  llvm::APInt number = ChooseInteger(context, width);
  if (purpose == Purpose::kDivisor) {
    if (random.Percent(kChanceOfZeroDivisor)) return UniformConstant(type, 0);
    if (number.isZero()) ++number;
  }
  return UniformConstant(type, number);
}

bool CanTakeConstant(mlir::OpOperand& use, mlir::TypedAttr value) {
  auto loop = llvm::dyn_cast<mlir::scf::ParallelOp>(use.getOwner());
  if (loop && use.getOperandNumber() / loop.getNumLoops() == 2) {
    return llvm::cast<mlir::IntegerAttr>(value).getValue().isStrictlyPositive();
  }
  return IsOrdinaryNumberUse(use);
}

bool CanSplice(mlir::OpOperand& use) {
  mlir::Operation* op = use.getOwner();
  return IsOrdinaryNumberUse(use) &&
         (IsAtTopOfAffineScope(op) ||
          (!IsAffineIndex(use) && !AnyFeedsAffineOp(op->getResults())));
}

mlir::OpOperand* FindSplicableUse(const IndexedModule& module,
                                  const protos::Use& use) {
  mlir::OpOperand* found = FindUse(module, use);
  return found && CanSplice(*found) ? found : nullptr;
}

bool Operand::Find(const IndexedModule& module,
                   const protos::ValueOrConstant& name, mlir::Type type,
                   mlir::Operation* point) {
  point_ = point;
  if (name.constant().empty()) {
    value_ = FindValueAt(module, name.value(), point);
    return value_ && value_.getType() == type;
  }
  constant_ = ParseNumber(module, name.constant(), type, point);
  return constant_ != nullptr;
}

mlir::Value Operand::Get(Editor& editor) const {
  return value_ ? value_ : Vocabulary::At(point_).Constant(editor, constant_);
}

protos::ValueOrConstant ChooseOperand(FuzzerContext& context,
                                      mlir::Operation* point, mlir::Type type,
                                      Purpose purpose) {
  protos::ValueOrConstant name;
  const bool has_constants = Vocabulary::At(point).HasConstants(type);
  if (!has_constants ||
      (purpose <= Purpose::kDivisor && context.random().Coin())) {
    name.set_value(context.IdOf(context.RandomValue(
        point, [&](mlir::Value value) { return value.getType() == type; })));
  }
  if (has_constants && name.value() == kNoId) {
    name.set_constant(
        context.Spell(mlir::Attribute(ChooseNumber(context, type, purpose))));
  }
  return name;
}

}  // namespace morph::edits
