#include "source/transformations/preserving/arithmetic/formula.h"

#include "llvm/ADT/StringExtras.h"
#include "source/facts/derivation.h"
#include "source/transformations/support/constants.h"

namespace morph {
namespace {

Scalar::Op OpOfWord(llvm::StringRef word) {
  Scalar::Op op = Scalar::OP_UNSPECIFIED;
  if (llvm::isUpper(word.front())) Scalar::Op_Parse(word.str(), &op);
  return op;
}

mlir::TypedAttr ConstantOfWord(llvm::StringRef word, mlir::Type type) {
  if (int64_t number = 0; llvm::to_integer(word, number)) {
    return UniformConstant(type, number);
  }
  const llvm::APInt least = llvm::APInt::getSignedMinValue(IntegerWidth(type));
  return UniformConstant(type, word == "min" ? least : ~least);
}

}  // namespace

bool Formula::Fits(ScalarDialect dialect, mlir::Type type) const {
  return dialect.Handles(type) && llvm::all_of(words_, [&](auto word) {
           const Scalar::Op op = OpOfWord(word);
           if (op == Scalar::OP_UNSPECIFIED || op == Scalar::SELECT)
             return true;
           // In one bit, 1 is too long a shift, and as a divisor it is -1.
           if (IntegerWidth(type) == 1 &&
               (IsShift(op) || IsDivisionOrRemainder(op))) {
             return false;
           }
           return !dialect.NameOf(op, type).empty();
         });
}

mlir::Value Formula::Create(Editor& editor, ScalarDialect dialect,
                            llvm::StringRef variables,
                            llvm::ArrayRef<mlir::Value> values) const {
  llvm::SmallDenseMap<llvm::StringRef, mlir::Value, 8> leaves;
  for (auto [index, value] : llvm::enumerate(values)) {
    leaves[variables.substr(index, 1)] = value;
  }
  llvm::SmallVector<mlir::Value> stack;
  for (const llvm::StringRef word : words_) {
    if (const Scalar::Op op = OpOfWord(word); op != Scalar::OP_UNSPECIFIED) {
      const mlir::Value result = dialect.Create(
          editor, op, llvm::ArrayRef(stack).take_back(ArityOf(op)));
      stack.pop_back_n(ArityOf(op));
      stack.push_back(result);
      continue;
    }
    mlir::Value& leaf = leaves[word];
    if (!leaf) {
      leaf =
          dialect.Constant(editor, ConstantOfWord(word, values[0].getType()));
    }
    stack.push_back(leaf);
  }
  return stack.back();
}

}  // namespace morph
