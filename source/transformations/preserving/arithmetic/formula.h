#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_ARITHMETIC_FORMULA_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_ARITHMETIC_FORMULA_H_

#include "source/transformations/preserving/arithmetic/scalar_ops.h"

namespace morph {

// An expression in postfix, such as "a 0 b SUB SUB". A word is a Scalar::Op, a
// one-letter variable, an integer, or `min` or `max` for the signed extremes.
// The text comes from a table of ours, and is well formed.
class Formula {
 public:
  explicit Formula(llvm::StringRef text) { text.split(words_, ' '); }

  int CountOf(llvm::StringRef word) const { return llvm::count(words_, word); }

  // Whether the dialect has each of its ops for the type.
  bool Fits(ScalarDialect dialect, mlir::Type type) const;

  // In `llvm`, each use of an undefined value may see other bits.
  bool MayRead(ScalarDialect dialect, const Facts& facts,
               llvm::StringRef variable, mlir::Value value) const {
    return !dialect.is_llvm() || CountOf(variable) < 2 ||
           facts.IsNotPoison(value);
  }

  // `variables` has a letter for each value. Constants get the first's type.
  mlir::Value Create(Editor& editor, ScalarDialect dialect,
                     llvm::StringRef variables,
                     llvm::ArrayRef<mlir::Value> values) const;

 private:
  llvm::SmallVector<llvm::StringRef, 16> words_;
};

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_ARITHMETIC_FORMULA_H_
