#include "source/interpreter/translate/scalar_translation.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <type_traits>

#include "llvm/Support/MathExtras.h"
#include "source/interpreter/machine/execution.h"
#include "source/interpreter/machine/handlers.h"
#include "source/interpreter/values/elementwise.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

// In these fast paths, `tag` is that of the operands, and `immediate` masks the
// result's width.

unsigned WidthOf(uint64_t tag) { return static_cast<uint8_t>(tag >> 16); }

int64_t Signed(uint64_t bits, uint64_t tag) {
  const unsigned unused = 64 - WidthOf(tag);
  return static_cast<int64_t>(bits << unused) >> unused;
}

void UseFastPath(Instruction& instruction, Handler handler,
                 unsigned operand_width, unsigned result_width) {
  if (handler == nullptr || operand_width == 0 || operand_width > 64 ||
      result_width > 64) {
    return;
  }
  instruction.handler = handler;
  instruction.tag = Value::BitsTag(operand_width);
  instruction.immediate = llvm::maskTrailingOnes<uint64_t>(result_width);
}

// The width of a scalar; 0 for a vector or tensor.
unsigned WidthIfScalar(mlir::Value value) {
  return value.getType().isIntOrIndexOrFloat() ? ScalarWidth(value.getType())
                                               : 0;
}

bool ReadPair(const Instruction& instruction, const Value* slots, uint64_t& a,
              uint64_t& b) {
  const Value& lhs = slots[instruction.operands[0]];
  const Value& rhs = slots[instruction.operands[1]];
  a = lhs.raw_bits();
  b = rhs.raw_bits();
  return lhs.tag() == instruction.tag && rhs.tag() == instruction.tag;
}

template <IntegerOp kOp>
bool IntegerPath(const Machine& /*machine*/, const Instruction& instruction,
                 Value* slots) {
  using enum IntegerOp;
  uint64_t a = 0;
  uint64_t b = 0;
  if (!ReadPair(instruction, slots, a, b)) return false;
  const uint64_t tag = instruction.tag;
  if ((kOp == kDivU || kOp == kRemU) && b == 0) return false;
  if ((kOp == kDivS || kOp == kRemS) && Signed(b, tag) <= 0) return false;
  if ((kOp == kShl || kOp == kShrS || kOp == kShrU) && b >= WidthOf(tag)) {
    return false;
  }
  uint64_t result = 0;
  switch (kOp) {
    case kAdd:
      result = a + b;
      break;
    case kSub:
      result = a - b;
      break;
    case kMul:
      result = a * b;
      break;
    case kDivS:
      result = Signed(a, tag) / Signed(b, tag);
      break;
    case kDivU:
      result = a / b;
      break;
    case kRemS:
      result = Signed(a, tag) % Signed(b, tag);
      break;
    case kRemU:
      result = a % b;
      break;
    case kAnd:
      result = a & b;
      break;
    case kOr:
      result = a | b;
      break;
    case kXor:
      result = a ^ b;
      break;
    case kShl:
      result = a << b;
      break;
    case kShrS:
      result = Signed(a, tag) >> b;
      break;
    case kShrU:
      result = a >> b;
      break;
    case kMaxS:
      result = std::max(Signed(a, tag), Signed(b, tag));
      break;
    case kMinS:
      result = std::min(Signed(a, tag), Signed(b, tag));
      break;
    default:
      return false;
  }
  slots[instruction.result].SetRaw(result & instruction.immediate, tag);
  return true;
}

template <IntegerOp kOp, typename Integer>
bool Overflows(Integer a, Integer b, Integer& result) {
  if (kOp == IntegerOp::kAdd) return __builtin_add_overflow(a, b, &result);
  if (kOp == IntegerOp::kSub) return __builtin_sub_overflow(a, b, &result);
  return __builtin_mul_overflow(a, b, &result);
}

// Addition, subtraction or multiplication that does not wrap.
template <IntegerOp kOp, bool kSigned, bool kUnsigned>
bool NoWrapPath(const Machine& /*machine*/, const Instruction& instruction,
                Value* slots) {
  uint64_t a = 0;
  uint64_t b = 0;
  if (!ReadPair(instruction, slots, a, b)) return false;
  const uint64_t tag = instruction.tag;
  uint64_t result = 0;
  if (kUnsigned &&
      (Overflows<kOp>(a, b, result) || result > instruction.immediate)) {
    return false;
  }
  if (kSigned) {
    int64_t exact = 0;
    if (Overflows<kOp>(Signed(a, tag), Signed(b, tag), exact) ||
        Signed(exact, tag) != exact) {
      return false;
    }
    result = exact & instruction.immediate;
  }
  slots[instruction.result].SetRaw(result, tag);
  return true;
}

template <IntegerOp kOp>
Handler WrappingHandler(IntegerFlags flags) {
  if (flags.no_signed_wrap) {
    return flags.no_unsigned_wrap ? Fast<NoWrapPath<kOp, true, true>>
                                  : Fast<NoWrapPath<kOp, true, false>>;
  }
  return flags.no_unsigned_wrap ? Fast<NoWrapPath<kOp, false, true>>
                                : Fast<IntegerPath<kOp>>;
}

Handler IntegerHandler(IntegerOp op, IntegerFlags flags) {
  using enum IntegerOp;
  if (op == kAdd) return WrappingHandler<kAdd>(flags);
  if (op == kSub) return WrappingHandler<kSub>(flags);
  if (op == kMul) return WrappingHandler<kMul>(flags);
  if (flags.no_signed_wrap || flags.no_unsigned_wrap || flags.exact ||
      flags.disjoint) {
    return nullptr;
  }
  switch (op) {
    case kDivS:
      return Fast<IntegerPath<kDivS>>;
    case kDivU:
      return Fast<IntegerPath<kDivU>>;
    case kRemS:
      return Fast<IntegerPath<kRemS>>;
    case kRemU:
      return Fast<IntegerPath<kRemU>>;
    case kAnd:
      return Fast<IntegerPath<kAnd>>;
    case kOr:
      return Fast<IntegerPath<kOr>>;
    case kXor:
      return Fast<IntegerPath<kXor>>;
    case kShl:
      return Fast<IntegerPath<kShl>>;
    case kShrS:
      return Fast<IntegerPath<kShrS>>;
    case kShrU:
      return Fast<IntegerPath<kShrU>>;
    case kMaxS:
      return Fast<IntegerPath<kMaxS>>;
    case kMinS:
      return Fast<IntegerPath<kMinS>>;
    default:
      return nullptr;
  }
}

// `immediate` holds the results for less, equal and greater, in bits 0 to 2.
template <bool kSigned>
bool ComparisonPath(const Machine& /*machine*/, const Instruction& instruction,
                    Value* slots) {
  uint64_t a = 0;
  uint64_t b = 0;
  if (!ReadPair(instruction, slots, a, b)) return false;
  const bool greater =
      kSigned ? Signed(a, instruction.tag) > Signed(b, instruction.tag) : a > b;
  const unsigned order = (greater ? 2 : 0) + (a == b ? 1 : 0);
  slots[instruction.result].SetRaw((instruction.immediate >> order) & 1,
                                   Value::BitsTag(1));
  return true;
}

// `operands[1]` holds the result's width.
template <bool kSigned>
bool ResizePath(const Machine& /*machine*/, const Instruction& instruction,
                Value* slots) {
  const Value& operand = slots[instruction.operands[0]];
  if (operand.tag() != instruction.tag) return false;
  const uint64_t bits = kSigned ? Signed(operand.raw_bits(), instruction.tag)
                                : operand.raw_bits();
  slots[instruction.result].SetRaw(bits & instruction.immediate,
                                   Value::BitsTag(instruction.operands[1]));
  return true;
}

// `immediate` holds the flags that the op adds. Inexact operands are common in
// float code, so they stay on this path unless they have an error bound.
template <typename Float, FloatOp kOp>
bool FloatPath(const Machine& /*machine*/, const Instruction& instruction,
               Value* slots) {
  using Bits = std::conditional_t<sizeof(Float) == 4, uint32_t, uint64_t>;
  const Value& lhs = slots[instruction.operands[0]];
  const Value& rhs = slots[instruction.operands[1]];
  const uint64_t tag = lhs.tag() | rhs.tag();
  if ((tag & ~uint64_t{kInexact}) != instruction.tag) return false;
  const auto a = std::bit_cast<Float>(static_cast<Bits>(lhs.raw_bits()));
  const auto b = std::bit_cast<Float>(static_cast<Bits>(rhs.raw_bits()));
  const Float result = kOp == FloatOp::kAdd   ? a + b
                       : kOp == FloatOp::kSub ? a - b
                       : kOp == FloatOp::kMul ? a * b
                                              : a / b;
  if (std::isnan(result)) return false;
  slots[instruction.result].SetRaw(std::bit_cast<Bits>(result),
                                   tag | instruction.immediate);
  return true;
}

template <typename Float>
Handler FloatHandler(FloatOp op) {
  switch (op) {
    case FloatOp::kAdd:
      return Fast<FloatPath<Float, FloatOp::kAdd>>;
    case FloatOp::kSub:
      return Fast<FloatPath<Float, FloatOp::kSub>>;
    case FloatOp::kMul:
      return Fast<FloatPath<Float, FloatOp::kMul>>;
    case FloatOp::kDiv:
      return Fast<FloatPath<Float, FloatOp::kDiv>>;
    default:
      return nullptr;
  }
}

bool SelectPath(const Machine& /*machine*/, const Instruction& instruction,
                Value* slots) {
  const Value& condition = slots[instruction.operands[0]];
  if (condition.tag() != Value::BitsTag(1)) return false;
  slots[instruction.result] =
      slots[instruction.operands[condition.raw_bits() != 0 ? 1 : 2]];
  return true;
}

// By a condition that might have been the other, the result is either operand.
Value SelectEither(Machine& machine, const Value& condition,
                   const Value& if_true, const Value& if_false) {
  const bool has_two_results = machine.options().annotates &&
                               condition.taints() != 0 &&
                               !condition.is_poison() && if_true.is_scalar() &&
                               (if_true.flags() | if_false.flags()) == 0;
  if (!has_two_results) return Select(condition, if_true, if_false);
  return condition.bits() != 0 ? machine.EitherOf(if_true, if_false)
                               : machine.EitherOf(if_false, if_true);
}

Semantics ScalarIntegerOp(IntegerOp op, IntegerFlags flags) {
  return [op, flags](Execution& execution) {
    execution.SetResult(ApplyInteger(execution.machine(), op,
                                     execution.operand(0), execution.operand(1),
                                     flags));
  };
}

}  // namespace

void UseIntegerFastPath(Instruction& instruction, IntegerOp op,
                        IntegerFlags flags, unsigned width) {
  UseFastPath(instruction, IntegerHandler(op, flags), width, width);
}

void EmitIntegerOp(Translator& translator, IntegerOp op, IntegerFlags flags,
                   unsigned width, Slot lhs, Slot rhs, Slot result) {
  UseIntegerFastPath(
      translator.EmitSemantics(ScalarIntegerOp(op, flags), {lhs, rhs}, result),
      op, flags, width);
}

void EmitIntegerOp(Translator& translator, IntegerOp op, IntegerFlags flags) {
  if (const unsigned width = WidthIfScalar(translator.op()->getResult(0))) {
    UseFastPath(translator.EmitSemantics(ScalarIntegerOp(op, flags)),
                IntegerHandler(op, flags), width, width);
    return;
  }
  translator.EmitSemantics(Elementwise(
      translator.op(), [op, flags](Machine& machine, llvm::ArrayRef<Value> in) {
        return ApplyInteger(machine, op, in[0], in[1], flags);
      }));
}

void EmitIntegerComparison(Translator& translator, IntegerPredicate predicate) {
  Instruction& instruction = translator.EmitSemantics(Elementwise(
      translator.op(), [predicate](Machine&, llvm::ArrayRef<Value> in) {
        return CompareIntegers(predicate, in[0], in[1]);
      }));
  UseFastPath(instruction,
              predicate < IntegerPredicate::kUlt ? Fast<ComparisonPath<true>>
                                                 : Fast<ComparisonPath<false>>,
              WidthIfScalar(translator.op()->getOperand(0)), 0);
  for (const int order : {0, 1, 2}) {
    instruction.immediate |=
        CompareIntegers(predicate, Value::Index(order), Value::Index(1)).bits()
        << order;
  }
}

void EmitIntegerResize(Translator& translator, Signedness signedness,
                       IntegerFlags flags) {
  mlir::Operation* op = translator.op();
  const unsigned width = ScalarWidth(op->getResult(0).getType());
  Instruction& instruction = translator.EmitSemantics(
      Elementwise(op, [=](Machine&, llvm::ArrayRef<Value> in) {
        return ResizeInteger(in[0], width, signedness, flags);
      }));
  if (flags.no_signed_wrap || flags.no_unsigned_wrap || flags.non_negative)
    return;
  instruction.operands[1] = width;
  UseFastPath(instruction,
              signedness == Signedness::kSigned ? Fast<ResizePath<true>>
                                                : Fast<ResizePath<false>>,
              WidthIfScalar(op->getOperand(0)), width);
}

void EmitFloatOp(Translator& translator, FloatOp op, const FloatMode& mode) {
  Instruction& instruction = translator.EmitSemantics(Elementwise(
      translator.op(), [op, mode](Machine& machine, llvm::ArrayRef<Value> in) {
        return ApplyFloat(machine, op, mode, in[0], in[1]);
      }));
  const mlir::Type type = translator.op()->getResult(0).getType();
  if ((!type.isF32() && !type.isF64()) || mode.fast_math.no_nans ||
      mode.fast_math.no_infinities ||
      mode.rounding != llvm::RoundingMode::NearestTiesToEven ||
      (mode.fast_math.inexact && translator.machine().options().annotates)) {
    return;
  }
  UseFastPath(instruction,
              type.isF32() ? FloatHandler<float>(op) : FloatHandler<double>(op),
              ScalarWidth(type), 0);
  instruction.immediate = mode.fast_math.inexact ? kInexact : 0;
}

void EmitSelect(Translator& translator) {
  mlir::Operation* op = translator.op();
  if (!op->getOperand(0).getType().isInteger()) {
    translator.EmitSemantics(
        Elementwise(op, [](Machine& machine, llvm::ArrayRef<Value> in) {
          return SelectEither(machine, in[0], in[1], in[2]);
        }));
    return;
  }
  // On bare slots, since the alternative not taken may be poison as a whole.
  translator
      .EmitSemantics(
          [](Execution& execution) {
            const Value& condition = execution.operand(0);
            const Value& lhs = execution.operand(1);
            const Value& rhs = execution.operand(2);
            // The condition also decides the result's shape.
            if (lhs.shape() != rhs.shape()) {
              execution.machine().TaintControl(condition.flags());
              if (condition.is_poison()) return execution.SetResult(Value());
            }
            execution.SetResult(
                SelectEither(execution.machine(), condition, lhs, rhs));
          },
          translator.SlotsOf(op->getOperands()),
          translator.SlotsOf(op->getResults()))
      .handler = Fast<SelectPath>;
}

}  // namespace morph::interpreter
