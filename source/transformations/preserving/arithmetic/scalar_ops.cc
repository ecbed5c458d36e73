#include "source/transformations/preserving/arithmetic/scalar_ops.h"

#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "source/facts/derivation.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

struct ScalarOpNames {
  Scalar::Op op;
  llvm::StringRef arith;
  llvm::StringRef index;
  llvm::StringRef llvm;
};

// EQ and FOEQ stand for all comparisons.
constexpr ScalarOpNames kScalarOpNames[] = {
    {Scalar::ADD, "arith.addi", "index.add", "llvm.add"},
    {Scalar::SUB, "arith.subi", "index.sub", "llvm.sub"},
    {Scalar::MUL, "arith.muli", "index.mul", "llvm.mul"},
    {Scalar::AND, "arith.andi", "index.and", "llvm.and"},
    {Scalar::OR, "arith.ori", "index.or", "llvm.or"},
    {Scalar::XOR, "arith.xori", "index.xor", "llvm.xor"},
    {Scalar::SHL, "arith.shli", "index.shl", "llvm.shl"},
    {Scalar::SHRS, "arith.shrsi", "index.shrs", "llvm.ashr"},
    {Scalar::SHRU, "arith.shrui", "index.shru", "llvm.lshr"},
    {Scalar::DIVS, "arith.divsi", "index.divs", "llvm.sdiv"},
    {Scalar::DIVU, "arith.divui", "index.divu", "llvm.udiv"},
    {Scalar::CEILDIVS, "arith.ceildivsi", "index.ceildivs", ""},
    {Scalar::CEILDIVU, "arith.ceildivui", "index.ceildivu", ""},
    {Scalar::FLOORDIVS, "arith.floordivsi", "index.floordivs", ""},
    {Scalar::REMS, "arith.remsi", "index.rems", "llvm.srem"},
    {Scalar::REMU, "arith.remui", "index.remu", "llvm.urem"},
    {Scalar::MINS, "arith.minsi", "index.mins", "llvm.intr.smin"},
    {Scalar::MINU, "arith.minui", "index.minu", "llvm.intr.umin"},
    {Scalar::MAXS, "arith.maxsi", "index.maxs", "llvm.intr.smax"},
    {Scalar::MAXU, "arith.maxui", "index.maxu", "llvm.intr.umax"},
    {Scalar::MULHS, "arith.mulsi_extended", "", ""},
    {Scalar::MULHU, "arith.mului_extended", "", ""},
    {Scalar::CARRY, "arith.addui_extended", "", ""},
    {Scalar::POW, "math.ipowi", "", ""},
    {Scalar::ABS, "math.absi", "", ""},
    {Scalar::CTLZ, "math.ctlz", "", ""},
    {Scalar::CTTZ, "math.cttz", "", ""},
    {Scalar::CTPOP, "math.ctpop", "", "llvm.intr.ctpop"},
    {Scalar::EQ, "arith.cmpi", "index.cmp", "llvm.icmp"},
    {Scalar::FOEQ, "arith.cmpf", "", "llvm.fcmp"},
    {Scalar::FADD, "arith.addf", "", "llvm.fadd"},
    {Scalar::FSUB, "arith.subf", "", "llvm.fsub"},
    {Scalar::FMUL, "arith.mulf", "", "llvm.fmul"},
    {Scalar::FDIV, "arith.divf", "", "llvm.fdiv"},
    {Scalar::FREM, "arith.remf", "", "llvm.frem"},
    {Scalar::MAXIMUM, "arith.maximumf", "", "llvm.intr.maximum"},
    {Scalar::MINIMUM, "arith.minimumf", "", "llvm.intr.minimum"},
    {Scalar::MAXNUM, "arith.maxnumf", "", "llvm.intr.maxnum"},
    {Scalar::MINNUM, "arith.minnumf", "", "llvm.intr.minnum"},
    {Scalar::COPYSIGN, "math.copysign", "", "llvm.intr.copysign"},
    {Scalar::FNEG, "arith.negf", "", "llvm.fneg"},
    {Scalar::FABS, "math.absf", "", "llvm.intr.fabs"},
    {Scalar::CEIL, "math.ceil", "", "llvm.intr.ceil"},
    {Scalar::FLOOR, "math.floor", "", "llvm.intr.floor"},
    {Scalar::TRUNC, "math.trunc", "", "llvm.intr.trunc"},
    {Scalar::ROUND, "math.round", "", "llvm.intr.round"},
    {Scalar::ROUNDEVEN, "math.roundeven", "", "llvm.intr.roundeven"},
    {Scalar::FMA, "math.fma", "", "llvm.intr.fma"},
    {Scalar::SITOFP, "arith.sitofp", "", "llvm.sitofp"},
    {Scalar::UITOFP, "arith.uitofp", "", "llvm.uitofp"},
    {Scalar::FPTOSI, "arith.fptosi", "", "llvm.fptosi"},
    {Scalar::FPTOUI, "arith.fptoui", "", "llvm.fptoui"},
    {Scalar::BITCAST, "arith.bitcast", "", "llvm.bitcast"},
    {Scalar::SELECT, "arith.select", "", "llvm.select"},
};

ScalarOpNames NamesOfScalarOp(Scalar::Op op) {
  if (IsIntegerComparison(op)) op = Scalar::EQ;
  if (IsFloatComparison(op)) op = Scalar::FOEQ;
  const auto* found = llvm::find_if(
      kScalarOpNames, [&](const ScalarOpNames& row) { return row.op == op; });
  return found == std::end(kScalarOpNames) ? ScalarOpNames{} : *found;
}

bool IsSecondResult(Scalar::Op op) {
  return op >= Scalar::MULHS && op <= Scalar::CARRY;
}

// The float predicate 0 is "false", which has no name here.
int FirstPredicateOf(Scalar::Op comparison) {
  return IsIntegerComparison(comparison) ? Scalar::EQ : Scalar::FOEQ - 1;
}

mlir::NamedAttribute PredicateAttribute(mlir::MLIRContext* context,
                                        llvm::StringRef name,
                                        Scalar::Op comparison) {
  namespace index = mlir::index;
  const int number = comparison - FirstPredicateOf(comparison);
  if (name == "index.cmp") {
    return {"pred",
            index::IndexCmpPredicateAttr::get(
                context, static_cast<index::IndexCmpPredicate>(number))};
  }
  return {"predicate", mlir::Builder(context).getI64IntegerAttr(number)};
}

}  // namespace

unsigned ArityOf(Scalar::Op op) {
  if (op == Scalar::FMA || op == Scalar::SELECT) return 3;
  const bool is_unary = IsCast(op) ||
                        (op >= Scalar::ABS && op <= Scalar::CTPOP) ||
                        (op >= Scalar::FNEG && op <= Scalar::ROUNDEVEN);
  return is_unary ? 1 : 2;
}

bool IsCommonFloat(mlir::Type type) {
  if (auto vector = llvm::dyn_cast<mlir::VectorType>(type)) {
    type = vector.getElementType();
  }
  return type.isF32() || type.isF64();
}

mlir::Type WithElements(mlir::Type type, mlir::Type element) {
  auto vector = llvm::dyn_cast<mlir::VectorType>(type);
  return vector ? mlir::Type(vector.clone(element)) : element;
}

Scalar::Op ScalarOpOf(mlir::Operation* op) {
  if (!op || op->getNumResults() != 1) return Scalar::OP_UNSPECIFIED;
  const llvm::StringRef name = op->getName().getStringRef();
  const auto* row = llvm::find_if(kScalarOpNames, [&](const auto& names) {
    return name == names.arith || name == names.index || name == names.llvm;
  });
  if (row == std::end(kScalarOpNames)) return Scalar::OP_UNSPECIFIED;
  if (!IsComparison(row->op)) return row->op;
  auto index = llvm::dyn_cast<mlir::index::CmpOp>(op);
  const int64_t number =
      index ? static_cast<int64_t>(index.getPred())
            : op->getAttrOfType<mlir::IntegerAttr>("predicate").getInt();
  const auto comparison =
      static_cast<Scalar::Op>(FirstPredicateOf(row->op) + number);
  return IsComparison(comparison) ? comparison : Scalar::OP_UNSPECIFIED;
}

mlir::Operation* RandomScalarOp(FuzzerContext& context,
                                llvm::ArrayRef<Scalar::Op> ops) {
  llvm::SmallVector<llvm::StringRef, 96> names;
  for (const Scalar::Op op : ops) {
    const ScalarOpNames row = NamesOfScalarOp(op);
    for (const llvm::StringRef name : {row.arith, row.index, row.llvm}) {
      if (!name.empty()) names.push_back(name);
    }
  }
  return context.RandomOpNamed(names);
}

std::optional<ScalarDialect> ScalarDialect::At(mlir::Operation* point,
                                               bool prefer_index) {
  if (!point) return std::nullopt;
  const Vocabulary vocabulary = Vocabulary::At(point);
  if (vocabulary.is_llvm()) return ScalarDialect(Kind::kLlvm);
  if (!vocabulary.is_standard()) return std::nullopt;
  return ScalarDialect(prefer_index ? Kind::kIndex : Kind::kArith);
}

ScalarDialect ScalarDialect::Of(mlir::Operation* op) {
  const llvm::StringRef dialect = op->getName().getDialectNamespace();
  if (dialect == "llvm") return ScalarDialect(Kind::kLlvm);
  return ScalarDialect(dialect == "index" ? Kind::kIndex : Kind::kArith);
}

bool ScalarDialect::Handles(mlir::Type type) const {
  return (IntegerWidth(type) || IsCommonFloat(type)) &&
         Vocabulary::Named(is_llvm() ? "llvm" : "arith")->HasSelect(type);
}

llvm::StringRef ScalarDialect::NameOf(Scalar::Op op, mlir::Type from,
                                      mlir::Type to) const {
  if (!Handles(from)) return "";
  if (IsCast(op)) {
    const bool keeps_shape =
        to && Handles(to) &&
        WithElements(from, mlir::getElementTypeOrSelf(to)) == to;
    return keeps_shape && from != to ? NameOfCast(op, from, to) : "";
  }
  if (IsCommonFloat(from) != (IsFloatArithmetic(op) || IsFloatComparison(op))) {
    return "";
  }
  // MLIR 22 does not lower all of these on indices and vectors.
  if (op >= Scalar::MULHS && op <= Scalar::CTPOP && !from.isInteger()) {
    return "";
  }
  const ScalarOpNames names = NamesOfScalarOp(op);
  if (is_llvm()) return names.llvm;
  return is_index() && from.isIndex() ? names.index : names.arith;
}

llvm::StringRef ScalarDialect::NameOfCast(Scalar::Op op, mlir::Type from,
                                          mlir::Type to) const {
  const auto choose = [&](llvm::StringRef arith, llvm::StringRef llvm) {
    return is_llvm() ? llvm : arith;
  };
  const mlir::Type source = mlir::getElementTypeOrSelf(from);
  const mlir::Type target = mlir::getElementTypeOrSelf(to);
  const bool is_signed = op == Scalar::CASTS;
  const bool resizes = is_signed || op == Scalar::CASTU;
  if (source.isIndex() || target.isIndex()) {
    if (!resizes || source.isFloat() || target.isFloat()) return "";
    if (is_index() && source == from) {
      return is_signed ? "index.casts" : "index.castu";
    }
    return is_signed ? "arith.index_cast" : "arith.index_castui";
  }
  const unsigned before = source.getIntOrFloatBitWidth();
  const unsigned after = target.getIntOrFloatBitWidth();
  if (source.isInteger() && target.isInteger()) {
    if (!resizes) return "";
    if (after < before) return choose("arith.trunci", "llvm.trunc");
    return is_signed ? choose("arith.extsi", "llvm.sext")
                     : choose("arith.extui", "llvm.zext");
  }
  if (source.isFloat() && target.isFloat()) {
    if (op != Scalar::FCAST) return "";
    return after < before ? choose("arith.truncf", "llvm.fptrunc")
                          : choose("arith.extf", "llvm.fpext");
  }
  const bool converts = source.isFloat()
                            ? op == Scalar::FPTOSI || op == Scalar::FPTOUI
                            : op == Scalar::SITOFP || op == Scalar::UITOFP;
  if (!converts && (op != Scalar::BITCAST || before != after)) return "";
  const ScalarOpNames names = NamesOfScalarOp(op);
  return choose(names.arith, names.llvm);
}

mlir::Value ScalarDialect::Create(Editor& editor, Scalar::Op op,
                                  mlir::ValueRange operands,
                                  mlir::Type to) const {
  const mlir::Type from = operands.front().getType();
  if (IsCast(op) && from == to) return operands.front();
  const llvm::StringRef name = NameOf(op, from, to);
  editor.LoadDialectOf(name);
  mlir::Type type = IsCast(op) ? to : operands.back().getType();
  if (IsComparison(op) || op == Scalar::CARRY) {
    type = WithElements(from, editor.builder().getI1Type());
  }
  if (IsSecondResult(op)) {
    return editor.Create(name, operands, {from, type})->getResult(1);
  }
  llvm::SmallVector<mlir::NamedAttribute, 1> attributes;
  if (IsComparison(op)) {
    attributes.push_back(PredicateAttribute(editor.context(), name, op));
  }
  return editor.Create(name, operands, type, attributes)->getResult(0);
}

mlir::Value ScalarDialect::Constant(Editor& editor,
                                    mlir::TypedAttr value) const {
  if (is_index() && value.getType().isIndex()) {
    return editor.Create<mlir::index::ConstantOp>(
        llvm::cast<mlir::IntegerAttr>(value).getInt());
  }
  return Vocabulary::Named(is_llvm() ? "llvm" : "arith")
      ->Constant(editor, value);
}

void SetComparison(mlir::Operation* op, Scalar::Op comparison) {
  const mlir::NamedAttribute predicate = PredicateAttribute(
      op->getContext(), op->getName().getStringRef(), comparison);
  op->setAttr(predicate.getName(), predicate.getValue());
}

void ReplaceByRefinement(Editor& editor, Facts& facts, mlir::Operation* op,
                         mlir::Value value) {
  const bool was_defined = facts.IsNotPoison(op->getResult(0));
  const bool made_poison = HasPoisonFlags(op) || IsShift(ScalarOpOf(op));
  editor.Replace(op, value);
  if (was_defined) {
    facts.MarkNotPoison(value);
  } else if (made_poison) {
    // Its synonyms may still be poison.
    facts.Forget(value);
  }
}

}  // namespace morph
