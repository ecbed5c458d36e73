#include "source/facts/derivation.h"

#include "llvm/ADT/StringSwitch.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

namespace morph {
namespace {

using llvm::ConstantRange;
using RangeQuery = llvm::function_ref<ConstantRange(mlir::Value)>;
using RangeRule = ConstantRange (ConstantRange::*)(const ConstantRange&) const;

// MLIR's own function also answers for the values that the loop carries.
mlir::scf::ForOp LoopCountedBy(mlir::Value value) {
  auto loop = mlir::scf::getForInductionVarOwner(value);
  return loop && loop.getInductionVar() == value ? loop : nullptr;
}

ConstantRange RangeOfInductionVariable(mlir::Value value, RangeQuery range_of) {
  const unsigned width = IntegerWidth(value.getType());
  if (auto loop = mlir::affine::getForInductionVarOwner(value);
      loop && loop.hasConstantBounds() &&
      loop.getConstantLowerBound() < loop.getConstantUpperBound()) {
    return {
        llvm::APInt(width, loop.getConstantLowerBound(), /*isSigned=*/true),
        llvm::APInt(width, loop.getConstantUpperBound(), /*isSigned=*/true)};
  }
  if (auto loop = LoopCountedBy(value); loop && !loop.getUnsignedCmp()) {
    const llvm::APInt low = range_of(loop.getLowerBound()).getSignedMin();
    const llvm::APInt high = range_of(loop.getUpperBound()).getSignedMax();
    // The increment after the last trip must not wrap round to below the bound.
    bool wraps = false;
    (void)high.sadd_ov(range_of(loop.getStep()).getSignedMax(), wraps);
    if (low.slt(high) && !wraps) return {low, high};
  }
  return ConstantRange::getFull(width);
}

bool IsInductionVariable(mlir::Value value) {
  return mlir::affine::isAffineInductionVar(value) || LoopCountedBy(value);
}

}  // namespace

unsigned IntegerWidth(mlir::Type type) {
  if (auto vector = llvm::dyn_cast<mlir::VectorType>(type)) {
    type = vector.getElementType();
  }
  if (type.isIndex()) return mlir::IndexType::kInternalStorageBitWidth;
  return type.isInteger() ? type.getIntOrFloatBitWidth() : 0;
}

mlir::TypedAttr LiteralOf(mlir::Value value) {
  mlir::Operation* op = value.getDefiningOp();
  if (!op || op->getNumOperands() ||
      !llvm::is_contained(
          {"arith.constant", "index.constant", "index.bool.constant",
           "llvm.mlir.constant", "spirv.Constant", "emitc.constant"},
          op->getName().getStringRef())) {
    return nullptr;
  }
  auto literal = op->getAttrOfType<mlir::TypedAttr>("value");
  // `llvm.mlir.constant` may spell its value in another type.
  if (!llvm::isa_and_present<mlir::IntegerAttr, mlir::FloatAttr,
                             mlir::DenseIntOrFPElementsAttr>(literal) ||
      literal.getType() != value.getType()) {
    return nullptr;
  }
  return literal;
}

std::optional<llvm::APInt> UniformInteger(mlir::Attribute constant) {
  if (auto scalar = llvm::dyn_cast_if_present<mlir::IntegerAttr>(constant)) {
    return scalar.getValue();
  }
  if (auto lanes =
          llvm::dyn_cast_if_present<mlir::DenseIntElementsAttr>(constant);
      lanes && lanes.isSplat()) {
    return lanes.getSplatValue<llvm::APInt>();
  }
  return std::nullopt;
}

ConstantRange RangeOfConstant(mlir::TypedAttr constant) {
  if (auto uniform = UniformInteger(constant)) return {*uniform};
  auto range = ConstantRange::getEmpty(IntegerWidth(constant.getType()));
  for (const llvm::APInt& lane :
       llvm::cast<mlir::DenseIntElementsAttr>(constant)) {
    range = range.unionWith(lane, ConstantRange::Signed);
  }
  return range;
}

ConstantRange DeriveRange(mlir::Value value, RangeQuery range_of) {
  mlir::Operation* op = value.getDefiningOp();
  if (!op) return RangeOfInductionVariable(value, range_of);
  const unsigned width = IntegerWidth(value.getType());
  const llvm::StringRef name = op->getName().getStringRef();
  const auto operand = [&](int i) { return range_of(op->getOperand(i)); };
  const RangeRule rule =
      llvm::StringSwitch<RangeRule>(name)
          .Cases({"arith.addi", "index.add", "llvm.add"}, &ConstantRange::add)
          .Cases({"arith.subi", "index.sub", "llvm.sub"}, &ConstantRange::sub)
          .Cases({"arith.muli", "index.mul", "llvm.mul"},
                 &ConstantRange::multiply)
          .Cases({"arith.andi", "index.and", "llvm.and"},
                 &ConstantRange::binaryAnd)
          .Cases({"arith.ori", "index.or", "llvm.or"}, &ConstantRange::binaryOr)
          .Cases({"arith.remui", "index.remu", "llvm.urem"},
                 &ConstantRange::urem)
          .Cases({"arith.remsi", "index.rems", "llvm.srem"},
                 &ConstantRange::srem)
          .Cases({"arith.divui", "index.divu", "llvm.udiv"},
                 &ConstantRange::udiv)
          .Cases({"arith.divsi", "index.divs", "llvm.sdiv"},
                 &ConstantRange::sdiv)
          .Cases({"arith.shrui", "index.shru", "llvm.lshr"},
                 &ConstantRange::lshr)
          .Cases({"arith.minsi", "index.mins"}, &ConstantRange::smin)
          .Cases({"arith.maxsi", "index.maxs"}, &ConstantRange::smax)
          .Cases({"arith.minui", "index.minu"}, &ConstantRange::umin)
          .Cases({"arith.maxui", "index.maxu"}, &ConstantRange::umax)
          .Default(nullptr);
  ConstantRange range = ConstantRange::getFull(width);
  if (rule) {
    range = (operand(0).*rule)(operand(1));
  } else if (llvm::is_contained({"arith.extui", "arith.index_castui",
                                 "index.castu", "llvm.zext"},
                                name)) {
    range = operand(0).zextOrTrunc(width);
  } else if (llvm::is_contained(
                 {"arith.extsi", "arith.trunci", "arith.index_cast",
                  "index.casts", "llvm.sext", "llvm.trunc"},
                 name)) {
    range = operand(0).sextOrTrunc(width);
  } else if (name == "arith.select" || name == "llvm.select") {
    range = operand(1).unionWith(operand(2));
  }
  // An empty range, as after a division by zero, would prove anything.
  return range.isEmptySet() ? ConstantRange::getFull(width) : range;
}

bool HasPoisonFlags(mlir::Operation* op) {
  namespace arith = mlir::arith;
  namespace LLVM = mlir::LLVM;
  if (auto flags =
          llvm::dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op)) {
    return flags.hasNoSignedWrap() || flags.hasNoUnsignedWrap();
  }
  if (auto flags = llvm::dyn_cast<arith::ArithFastMathInterface>(op)) {
    return flags.getFastMathFlagsAttr() &&
           flags.getFastMathFlagsAttr().getValue() !=
               arith::FastMathFlags::none;
  }
  if (auto flags = llvm::dyn_cast<LLVM::IntegerOverflowFlagsInterface>(op)) {
    return flags.hasNoSignedWrap() || flags.hasNoUnsignedWrap();
  }
  if (auto flags = llvm::dyn_cast<LLVM::FastmathFlagsInterface>(op)) {
    return flags.getFastmathAttr() &&
           flags.getFastmathAttr().getValue() != LLVM::FastmathFlags::none;
  }
  return llvm::any_of(
      std::array{"isExact", "isDisjoint", "nonNeg"},
      [&](const char* flag) { return static_cast<bool>(op->getAttr(flag)); });
}

bool DeriveNotPoison(mlir::Value value,
                     llvm::function_ref<bool(mlir::Value)> is_not_poison) {
  mlir::Operation* op = value.getDefiningOp();
  // A loop whose bounds are poison has undefined behaviour.
  if (!op) return IsInductionVariable(value);
  const llvm::StringRef name = op->getName().getStringRef();
  if (name == "llvm.freeze") return true;
  const bool only_passes_poison_on =
      llvm::StringSwitch<bool>(name)
          .Cases({"arith.addi",         "arith.subi",   "arith.muli",
                  "arith.andi",         "arith.ori",    "arith.xori",
                  "arith.cmpi",         "arith.select", "arith.extsi",
                  "arith.extui",        "arith.trunci", "arith.index_cast",
                  "arith.index_castui", "arith.minsi",  "arith.maxsi",
                  "arith.minui",        "arith.maxui",  "arith.remui",
                  "arith.remsi",        "arith.divui",  "arith.divsi",
                  "index.add",          "index.sub",    "index.mul",
                  "index.cmp",          "llvm.add",     "llvm.sub",
                  "llvm.mul",           "llvm.and",     "llvm.or",
                  "llvm.xor",           "llvm.icmp",    "llvm.select",
                  "llvm.zext",          "llvm.sext",    "llvm.trunc"},
                 true)
          .Default(false);
  return only_passes_poison_on &&
         llvm::all_of(op->getOperands(), is_not_poison) && !HasPoisonFlags(op);
}

}  // namespace morph
