#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_ARITHMETIC_WIDTHS_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_ARITHMETIC_WIDTHS_H_

#include "llvm/IR/ConstantRange.h"
#include "mlir/IR/BuiltinTypes.h"
#include "source/engine/random.h"
#include "source/ir/spelling.h"
#include "source/transformations/preserving/arithmetic/scalar_ops.h"

// Choosing and checking another type for an integer.

namespace morph {

inline unsigned BitsNeeded(const llvm::ConstantRange& range, bool is_signed) {
  return is_signed ? range.getMinSignedBits()
                   : std::max(range.getActiveBits(), 1U);
}

// `type` with the elements that the text names, if those are other ones that
// the dialect handles; else null.
inline mlir::Type WithOtherElements(Spelling& spelling, ScalarDialect dialect,
                                    mlir::Type type, llvm::StringRef text) {
  const mlir::Type element = spelling.ParseType(text);
  if (!element || !element.isIntOrIndexOrFloat() || !dialect.Handles(element) ||
      !dialect.Handles(type) || WithElements(type, element) == type) {
    return nullptr;
  }
  return WithElements(type, element);
}

// Sometimes with no bit to spare.
inline mlir::Type RandomTypeOfAtLeast(Random& random,
                                      mlir::MLIRContext* context,
                                      unsigned bits) {
  if (random.Percent(15)) return mlir::IntegerType::get(context, bits);
  if (random.Percent(25)) return mlir::IndexType::get(context);
  const unsigned least = random.Pick({8, 8, 16, 32, 64});
  return mlir::IntegerType::get(
      context, std::max<unsigned>(least, llvm::PowerOf2Ceil(bits)));
}

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_ARITHMETIC_WIDTHS_H_
