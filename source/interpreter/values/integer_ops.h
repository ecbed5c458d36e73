// Integer arithmetic on scalars of any width, shared by all dialects. Operands
// have equal widths. Results carry the flags of the operands.

#ifndef SOURCE_INTERPRETER_VALUES_INTEGER_OPS_H_
#define SOURCE_INTERPRETER_VALUES_INTEGER_OPS_H_

#include <cstdint>

#include "source/interpreter/values/value.h"

namespace morph::interpreter {

class Machine;

enum class IntegerOp : uint8_t {
  kAdd,
  kSub,
  kMul,
  kDivS,
  kDivU,
  kCeilDivS,
  kCeilDivU,
  kFloorDivS,
  kRemS,
  kRemU,
  kAnd,
  kOr,
  kXor,
  kShl,
  kShrS,
  kShrU,
  kMaxS,
  kMaxU,
  kMinS,
  kMinU,
};

// Promises whose breach gives poison.
struct IntegerFlags {
  bool no_signed_wrap = false;
  bool no_unsigned_wrap = false;
  bool exact = false;
  bool disjoint = false;      // Of `kOr`.
  bool non_negative = false;  // Of the operand of a cast.
};

// In the order of the predicates of `arith`, `index` and `llvm`.
enum class IntegerPredicate : uint8_t {
  kEq,
  kNe,
  kSlt,
  kSle,
  kSgt,
  kSge,
  kUlt,
  kUle,
  kUgt,
  kUge,
};

enum class Signedness : uint8_t { kSigned, kUnsigned };

// A division or remainder that is, or with a poison operand could be, by zero
// or of the smallest integer by -1 is undefined behaviour.
Value ApplyInteger(Machine& machine, IntegerOp op, const Value& lhs,
                   const Value& rhs, IntegerFlags flags = {});

Value CompareIntegers(IntegerPredicate predicate, const Value& lhs,
                      const Value& rhs);

// Extends or truncates.
Value ResizeInteger(const Value& value, unsigned width, Signedness signedness,
                    IntegerFlags flags = {});

// Chooses between values of any type by a scalar condition.
Value Select(const Value& condition, const Value& if_true,
             const Value& if_false);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_VALUES_INTEGER_OPS_H_
