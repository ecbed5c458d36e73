#ifndef SOURCE_TRANSFORMATIONS_SUPPORT_DIVISIONS_H_
#define SOURCE_TRANSFORMATIONS_SUPPORT_DIVISIONS_H_

#include "source/engine/fuzzer_context.h"

namespace morph {

inline constexpr llvm::StringRef kArithDivisions[] = {
    "arith.divsi",     "arith.divui",     "arith.remsi",     "arith.remui",
    "arith.ceildivsi", "arith.ceildivui", "arith.floordivsi"};
inline constexpr llvm::StringRef kIndexDivisions[] = {
    "index.divs",     "index.divu",     "index.rems",     "index.remu",
    "index.ceildivs", "index.ceildivu", "index.floordivs"};
inline constexpr llvm::StringRef kLlvmDivisions[] = {"llvm.sdiv", "llvm.udiv",
                                                     "llvm.srem", "llvm.urem"};

// The name of an integer division or remainder that suits the type and the code
// around `point`.
llvm::StringRef ChooseDivision(Random& random, mlir::Type type,
                               mlir::Operation* point);

// Puts a division by zero, or at times one that overflows, before the dead op
// `before`. Its operands are available at `outside`, so that a pass may move it
// there.
Applied AddDeadDivision(FuzzerContext& context, mlir::Operation* before,
                        mlir::Operation* outside);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_SUPPORT_DIVISIONS_H_
