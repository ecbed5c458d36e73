#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_ARITHMETIC_SCALAR_OPS_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_ARITHMETIC_SCALAR_OPS_H_

#include <optional>

#include "protos/arithmetic.pb.h"
#include "source/engine/fuzzer_context.h"

// One set of names for the ops of `arith`, `math`, `index` and `llvm` that work
// lane by lane. An `index` counts as 64 bits wide, as in the interpreter.

namespace morph {

using protos::Scalar;

inline bool IsIntegerComparison(Scalar::Op op) {
  return op >= Scalar::EQ && op <= Scalar::UGE;
}
inline bool IsFloatComparison(Scalar::Op op) {
  return op >= Scalar::FOEQ && op <= Scalar::FUNO;
}
inline bool IsComparison(Scalar::Op op) {
  return IsIntegerComparison(op) || IsFloatComparison(op);
}
inline bool IsCast(Scalar::Op op) {
  return op >= Scalar::CASTS && op <= Scalar::BITCAST;
}
inline bool IsShift(Scalar::Op op) {
  return op >= Scalar::SHL && op <= Scalar::SHRU;
}
inline bool IsDivisionOrRemainder(Scalar::Op op) {
  return op >= Scalar::DIVS && op <= Scalar::REMU;
}
inline bool IsFloatArithmetic(Scalar::Op op) {
  return op >= Scalar::FADD && op <= Scalar::FMA;
}
unsigned ArityOf(Scalar::Op op);

// `f32` or `f64`, or a vector of them.
bool IsCommonFloat(mlir::Type type);

// The scalar or vector type with other elements.
mlir::Type WithElements(mlir::Type type, mlir::Type element);

// What the op's first result is. OP_UNSPECIFIED for null and for any other op.
Scalar::Op ScalarOpOf(mlir::Operation* op);

// An editable op that may be one of these, or null.
mlir::Operation* RandomScalarOp(FuzzerContext& context,
                                llvm::ArrayRef<Scalar::Op> ops);

// Spells scalar ops in one dialect. What `index` lacks comes from `arith`.
class ScalarDialect {
 public:
  // That of the code around `point`; nothing for null, `spirv` and `emitc`.
  static std::optional<ScalarDialect> At(mlir::Operation* point,
                                         bool prefer_index = false);
  // That of an op that ScalarOpOf knows.
  static ScalarDialect Of(mlir::Operation* op);

  bool is_llvm() const { return kind_ == Kind::kLlvm; }
  bool is_index() const { return kind_ == Kind::kIndex; }

  // Whether it has constants and ops of this scalar or vector type.
  bool Handles(mlir::Type type) const;

  // The name of the op whose first operand is a `from`, or empty if there is
  // none. Only a cast reads `to`.
  llvm::StringRef NameOf(Scalar::Op op, mlir::Type from,
                         mlir::Type to = nullptr) const;

  // NameOf must know the op, but for a cast to the type that the value has.
  mlir::Value Create(Editor& editor, Scalar::Op op, mlir::ValueRange operands,
                     mlir::Type to = nullptr) const;
  mlir::Value Constant(Editor& editor, mlir::TypedAttr value) const;

 private:
  enum class Kind { kArith, kIndex, kLlvm };
  explicit ScalarDialect(Kind kind) : kind_(kind) {}

  llvm::StringRef NameOfCast(Scalar::Op op, mlir::Type from,
                             mlir::Type to) const;

  Kind kind_;
};

// Makes an op that is a comparison into another of its dialect.
void SetComparison(mlir::Operation* op, Scalar::Op comparison);

// Replaces an op of one result with a value that is the same, except that it
// may be defined where a flag or a long shift made poison.
void ReplaceByRefinement(Editor& editor, Facts& facts, mlir::Operation* op,
                         mlir::Value value);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_ARITHMETIC_SCALAR_OPS_H_
