#include "source/transformations/mutating/edits/op_groups.h"

#include "mlir/IR/TypeUtilities.h"
#include "source/transformations/support/vocabulary.h"

namespace morph::edits {
namespace {

constexpr llvm::StringRef kIntegerUnary[] = {"math.absi", "math.ctlz",
                                             "math.cttz", "math.ctpop"};
constexpr llvm::StringRef kFloatUnary[] = {
    "arith.negf", "math.absf",      "math.ceil", "math.floor",
    "math.round", "math.roundeven", "math.trunc"};
// Those of `arith`, and then those for a scalar index alone.
constexpr llvm::StringRef kIntegerBinary[] = {
    "arith.addi",      "arith.subi",      "arith.muli",       "arith.andi",
    "arith.ori",       "arith.xori",      "arith.minsi",      "arith.maxsi",
    "arith.minui",     "arith.maxui",     "arith.divsi",      "arith.divui",
    "arith.ceildivsi", "arith.ceildivui", "arith.floordivsi", "arith.remsi",
    "arith.remui",     "arith.shli",      "arith.shrsi",      "arith.shrui",
    "index.add",       "index.sub",       "index.mul",        "index.and",
    "index.or",        "index.xor",       "index.mins",       "index.maxs",
    "index.minu",      "index.maxu",      "index.divs",       "index.divu",
    "index.ceildivs",  "index.ceildivu",  "index.floordivs",  "index.rems",
    "index.remu",      "index.shl",       "index.shrs",       "index.shru"};
constexpr llvm::StringRef kFloatBinary[] = {
    "arith.addf",    "arith.subf",     "arith.mulf",     "arith.divf",
    "arith.remf",    "arith.minimumf", "arith.maximumf", "arith.minnumf",
    "arith.maxnumf", "math.copysign"};
constexpr llvm::StringRef kLlvmIntegerBinary[] = {
    "llvm.add", "llvm.sub",  "llvm.mul",  "llvm.and",  "llvm.or",
    "llvm.xor", "llvm.sdiv", "llvm.udiv", "llvm.srem", "llvm.urem",
    "llvm.shl", "llvm.ashr", "llvm.lshr"};
constexpr llvm::StringRef kLlvmFloatBinary[] = {
    "llvm.fadd", "llvm.fsub", "llvm.fmul", "llvm.fdiv", "llvm.frem"};

constexpr llvm::StringRef kTwins[][2] = {
    {"arith.extsi", "arith.extui"},
    {"arith.sitofp", "arith.uitofp"},
    {"arith.fptosi", "arith.fptoui"},
    {"arith.index_cast", "arith.index_castui"},
    {"arith.mulsi_extended", "arith.mului_extended"},
    {"index.casts", "index.castu"},
    {"complex.add", "complex.sub"},
    {"complex.neg", "complex.conj"},
    {"complex.re", "complex.im"},
    {"llvm.sext", "llvm.zext"},
    {"llvm.sitofp", "llvm.uitofp"},
    {"llvm.fptosi", "llvm.fptoui"}};

constexpr llvm::StringRef kLinalgBinary[] = {"linalg.add", "linalg.sub",
                                             "linalg.mul", "linalg.div",
                                             "linalg.min", "linalg.max"};
constexpr llvm::StringRef kLinalgFloatUnary[] = {
    "linalg.copy",  "linalg.abs",  "linalg.ceil",  "linalg.floor",
    "linalg.round", "linalg.negf", "linalg.square"};
constexpr llvm::StringRef kLinalgPooling[] = {"linalg.pooling_nhwc_sum",
                                              "linalg.pooling_nhwc_min",
                                              "linalg.pooling_nhwc_max"};

llvm::SmallVector<OpNames, 3> NamedLinalgGroupsFor(mlir::Operation* op) {
  const mlir::Type element = mlir::getElementTypeOrSelf(op->getOperand(0));
  const auto has_element = [&](mlir::Type type) {
    return llvm::isa<mlir::ShapedType>(type) &&
           mlir::getElementTypeOrSelf(type) == element;
  };
  if (!llvm::all_of(op->getOperandTypes(), has_element)) return {};
  if (llvm::isa<mlir::FloatType>(element)) {
    return {kLinalgBinary, kLinalgPooling, kLinalgFloatUnary};
  }
  if (element.isSignlessInteger() && !element.isInteger(1)) {
    return {kLinalgBinary, kLinalgPooling};
  }
  return {};
}

}  // namespace

OpNames UnaryOpsFor(mlir::Type type, mlir::Operation* point) {
  const Vocabulary vocabulary = Vocabulary::At(point);
  if (!vocabulary.is_standard() || !vocabulary.HasConstants(type)) return {};
  const mlir::Type element = mlir::getElementTypeOrSelf(type);
  if (element.isIndex()) return {};
  return element.isInteger() ? OpNames(kIntegerUnary) : OpNames(kFloatUnary);
}

OpNames BinaryOpsFor(mlir::Type type, mlir::Operation* point) {
  const Vocabulary vocabulary = Vocabulary::At(point);
  if (!vocabulary.HasConstants(type)) return {};
  const bool is_integer = mlir::getElementTypeOrSelf(type).isIntOrIndex();
  if (vocabulary.is_llvm()) {
    return is_integer ? OpNames(kLlvmIntegerBinary) : OpNames(kLlvmFloatBinary);
  }
  if (!vocabulary.is_standard()) return {};
  if (!is_integer) return kFloatBinary;
  return OpNames(kIntegerBinary).take_while([&](llvm::StringRef name) {
    return type.isIndex() || name.starts_with("arith.");
  });
}

OpNames PeersOf(mlir::Operation* op) {
  if (op->getNumOperands() == 0) return {};
  llvm::SmallVector<OpNames, 3> groups;
  if (op->getName().getDialectNamespace() == "linalg") {
    groups = NamedLinalgGroupsFor(op);
  } else if (op->getNumResults() && !op->getNumRegions()) {
    const mlir::Type type = op->getResult(0).getType();
    groups = {BinaryOpsFor(type, op), UnaryOpsFor(type, op)};
    for (const OpNames twins : kTwins) {
      if (HasName(op, twins)) return twins;
    }
  }
  for (const OpNames group : groups) {
    if (HasName(op, group)) return group;
  }
  return {};
}

llvm::ArrayRef<llvm::StringRef> PredicatesFor(mlir::Type type) {
  static constexpr llvm::StringRef kOfIntegers[] = {
      "eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"};
  static constexpr llvm::StringRef kOfFloats[] = {
      "oeq", "one", "olt", "ole", "ogt", "oge", "ord",
      "ueq", "une", "ult", "ule", "ugt", "uge", "uno"};
  if (mlir::getElementTypeOrSelf(type).isFloat()) return kOfFloats;
  return kOfIntegers;
}

bool IsShift(llvm::StringRef name) {
  return llvm::is_contained(
      {"arith.shli", "arith.shrsi", "arith.shrui", "index.shl", "index.shrs",
       "index.shru", "llvm.shl", "llvm.ashr", "llvm.lshr"},
      name);
}

bool IsDivision(llvm::StringRef name) {
  return (name.contains("div") || name.contains("rem")) &&
         (llvm::is_contained(kIntegerBinary, name) ||
          llvm::is_contained(kLlvmIntegerBinary, name));
}

}  // namespace morph::edits
