// Float arithmetic and conversions on scalars of any format, shared by all
// dialects. A result that its format cannot hold, such as a NaN in `f4E2M1FN`,
// is poison.

#ifndef SOURCE_INTERPRETER_VALUES_FLOAT_OPS_H_
#define SOURCE_INTERPRETER_VALUES_FLOAT_OPS_H_

#include <cstdint>
#include <optional>

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/ArrayRef.h"
#include "mlir/IR/Operation.h"
#include "mlir/IR/Types.h"
#include "source/interpreter/values/integer_ops.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

class Machine;

struct FastMath {
  // A NaN, or an infinity, among the operands or the result gives poison.
  bool no_nans = false;
  bool no_infinities = false;
  // Any other flag. The result is then tainted as `kInexact`.
  bool inexact = false;
  // Among those: operands may be regrouped or a division become a product, and
  // a square root may be approximated.
  bool regroups = false;
  bool approximates = false;
};

// How an op computes.
struct FloatMode {
  // The format of `type`, as `FloatFormat` gives it, and the flags of `op` if
  // it has `arith`'s fast-math attribute.
  static FloatMode Of(mlir::Type type, mlir::Operation* op = nullptr);

  const llvm::fltSemantics* format = nullptr;
  FastMath fast_math;
  llvm::RoundingMode rounding = llvm::RoundingMode::NearestTiesToEven;
};

enum class FloatOp : uint8_t {
  kAdd,
  kSub,
  kMul,
  kDiv,
  kRem,
  kMaximum,
  kMinimum,
  kMaxNum,
  kMinNum,
  kCopySign,
};

enum class UnaryFloatOp : uint8_t {
  kNeg,
  kAbs,
  kSqrt,
  kCeil,
  kFloor,
  kTrunc,
  kRound,
  kRoundEven,
};

// In the order of the predicates of `arith` and `llvm`.
enum class FloatPredicate : uint8_t {
  kFalse,
  kOeq,
  kOgt,
  kOge,
  kOlt,
  kOle,
  kOne,
  kOrd,
  kUeq,
  kUgt,
  kUge,
  kUlt,
  kUle,
  kUne,
  kUno,
  kTrue,
};

Value ApplyFloat(Machine& machine, FloatOp op, const FloatMode& mode,
                 const Value& lhs, const Value& rhs);
Value ApplyFloat(Machine& machine, UnaryFloatOp op, const FloatMode& mode,
                 const Value& operand);
// One step of a sum or product whose operands may come in any order.
Value ApplyInAnyOrder(Machine& machine, FloatOp op, FloatMode mode,
                      const Value& accumulated, const Value& next);

// `a * b + c`, rounded once.
Value FusedMultiplyAdd(Machine& machine, const FloatMode& mode, const Value& a,
                       const Value& b, const Value& c);
// The same, fused or not by `Options::fuse_multiply_add`; inexact where the two
// differ.
Value MultiplyAdd(Machine& machine, const FloatMode& mode, const Value& a,
                  const Value& b, const Value& c);
Value CompareFloats(FloatPredicate predicate, const FloatMode& mode,
                    const Value& lhs, const Value& rhs);

// In conversions, `mode` describes the result if that is a float.
Value ConvertFloat(Machine& machine, const llvm::fltSemantics& from,
                   const FloatMode& mode, const Value& value);
Value IntegerToFloat(Machine& machine, const FloatMode& mode,
                     const Value& value, Signedness signedness);
// Rounds towards zero. Out of range, it gives poison.
Value FloatToInteger(const llvm::fltSemantics& from, const Value& value,
                     unsigned width, Signedness signedness);
// The same bits under another type, which shows the open bits of a NaN.
Value Bitcast(const Value& value);

// The pieces of the above, for further ops.

// The flags that a result inherits from float `operands` of `mode.format`, when
// it does not depend on the bits of a NaN. Includes those of fast-math.
Flags InheritedFlags(const FloatMode& mode, llvm::ArrayRef<Value> operands);
// Rounds `result`, of any format, to `mode.format`, chooses the NaN, and adds
// the flags inherited from `operands` to `flags`.
Value FinishFloat(Machine& machine, const FloatMode& mode,
                  const llvm::APFloat& result, llvm::ArrayRef<Value> operands,
                  Flags flags = 0);
// The nearest `double`.
double ToDouble(const Value& value, const llvm::fltSemantics& format);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_VALUES_FLOAT_OPS_H_
