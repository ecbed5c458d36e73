#include "source/transformations/support/vocabulary.h"

#include "mlir/IR/TypeUtilities.h"

namespace morph {
namespace {

struct OpNames {
  llvm::StringRef dialect;
  llvm::StringRef constant;
  llvm::StringRef binary[6];
  llvm::StringRef select;
  llvm::StringRef branch;
  llvm::StringRef conditional_branch;
};

// In the order of Vocabulary::Group and BinaryOp.
constexpr OpNames kOpNames[] = {
    {"arith",
     "arith.constant",
     {"arith.addi", "arith.subi", "arith.muli", "arith.andi", "arith.ori",
      "arith.xori"},
     "arith.select",
     "cf.br",
     "cf.cond_br"},
    {"llvm",
     "llvm.mlir.constant",
     {"llvm.add", "llvm.sub", "llvm.mul", "llvm.and", "llvm.or", "llvm.xor"},
     "llvm.select",
     "llvm.br",
     "llvm.cond_br"},
    {"spirv",
     "spirv.Constant",
     {"spirv.IAdd", "spirv.ISub", "spirv.IMul", "spirv.BitwiseAnd",
      "spirv.BitwiseOr", "spirv.BitwiseXor"},
     "spirv.Select",
     "spirv.Branch",
     "spirv.BranchConditional"},
    {"emitc", "emitc.constant"},
};

const OpNames& NamesOf(Vocabulary::Group group) {
  return kOpNames[static_cast<int>(group)];
}

bool IsMachineInteger(mlir::Type type) {
  return type.isInteger(8) || type.isInteger(16) || type.isInteger(32) ||
         type.isInteger(64) || type.isSignlessInteger(1);
}

}  // namespace

std::optional<Vocabulary> Vocabulary::Named(llvm::StringRef dialect) {
  for (auto [index, names] : llvm::enumerate(kOpNames)) {
    if (names.dialect == dialect) return Vocabulary(static_cast<Group>(index));
  }
  return std::nullopt;
}

Vocabulary Vocabulary::Of(mlir::Operation* op) {
  return Named(op->getName().getDialectNamespace())
      .value_or(Vocabulary(Group::kStandard));
}

Vocabulary Vocabulary::At(mlir::Operation* point) {
  for (mlir::Operation* op = point->getParentOp(); op; op = op->getParentOp()) {
    if (!Of(op).is_standard()) return Of(op);
  }
  return Vocabulary(Group::kStandard);
}

llvm::StringRef Vocabulary::dialect() const { return NamesOf(group_).dialect; }

llvm::StringRef Vocabulary::constant_name() const {
  return NamesOf(group_).constant;
}

bool Vocabulary::HasConstants(mlir::Type type) const {
  const mlir::Type element = mlir::getElementTypeOrSelf(type);
  const auto vector = llvm::dyn_cast<mlir::VectorType>(type);
  const bool is_scalar = element == type;
  const bool is_row = vector && vector.getRank() == 1 && !vector.isScalable();
  const bool is_common_float = element.isF32() || element.isF64();
  if (element.isInteger(0)) return false;
  switch (group_) {
    case Group::kStandard: {
      const auto tensor = llvm::dyn_cast<mlir::RankedTensorType>(type);
      return (is_scalar || vector ||
              (tensor && tensor.hasStaticShape() && !tensor.getEncoding())) &&
             element.isSignlessIntOrIndexOrFloat();
    }
    case Group::kLlvm:
      return (is_scalar || is_row) && (element.isSignlessInteger() ||
                                       is_common_float || element.isF16());
    case Group::kSpirv:
      return (is_scalar || (is_row && llvm::is_contained(
                                          {2, 3, 4}, vector.getDimSize(0)))) &&
             (IsMachineInteger(element) || is_common_float || element.isF16());
    case Group::kEmitC:
      return IsMachineInteger(type) || (is_scalar && is_common_float);
  }
  return false;
}

bool Vocabulary::HasIntegerOps(mlir::Type type) const {
  const mlir::Type element = mlir::getElementTypeOrSelf(type);
  return HasSelect(type) && element.isIntOrIndex() &&
         !(group_ == Group::kSpirv && element.isInteger(1));
}

bool Vocabulary::HasSelect(mlir::Type type) const {
  return group_ != Group::kEmitC && HasConstants(type) &&
         !llvm::isa<mlir::TensorType>(type);
}

mlir::Value Vocabulary::Constant(Editor& editor, mlir::TypedAttr value) const {
  return editor
      .Create(NamesOf(group_).constant, {}, value.getType(),
              editor.builder().getNamedAttr("value", value))
      ->getResult(0);
}

mlir::Value Vocabulary::Binary(Editor& editor, BinaryOp op, mlir::Value left,
                               mlir::Value right) const {
  return editor
      .Create(NamesOf(group_).binary[static_cast<int>(op)], {left, right},
              left.getType())
      ->getResult(0);
}

mlir::Value Vocabulary::Select(Editor& editor, mlir::Value condition,
                               mlir::Value if_true,
                               mlir::Value if_false) const {
  return editor
      .Create(NamesOf(group_).select, {condition, if_true, if_false},
              if_true.getType())
      ->getResult(0);
}

mlir::Operation* Vocabulary::Branch(Editor& editor, mlir::Block* target,
                                    mlir::ValueRange arguments) const {
  return editor.Create(NamesOf(group_).branch, arguments, {}, {}, target);
}

mlir::Operation* Vocabulary::ConditionalBranch(
    Editor& editor, mlir::Value condition, mlir::Block* if_true,
    mlir::ValueRange true_arguments, mlir::Block* if_false,
    mlir::ValueRange false_arguments) const {
  llvm::SmallVector<mlir::Value> operands = {condition};
  llvm::append_range(operands, true_arguments);
  llvm::append_range(operands, false_arguments);
  const auto sizes = editor.builder().getDenseI32ArrayAttr(
      {1, static_cast<int32_t>(true_arguments.size()),
       static_cast<int32_t>(false_arguments.size())});
  return editor.Create(
      NamesOf(group_).conditional_branch, operands, {},
      editor.builder().getNamedAttr("operandSegmentSizes", sizes),
      {if_true, if_false});
}

}  // namespace morph
