#include "source/interpreter/dialects/spirv/scalar_ops.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::spirv {
namespace {

using llvm::APInt;

// A decoration promises that the op does not wrap.
void AddWrapping(SemanticsTable& table, llvm::StringRef name, IntegerOp kind) {
  table.AddPrepared(
      ("spirv." + name).str(), [kind](mlir::Operation* op) -> Semantics {
        const mlir::Type type = op->getResult(0).getType();
        if (!type.isInteger() && !llvm::isa<mlir::VectorType>(type))
          return nullptr;
        const IntegerFlags flags = {
            .no_signed_wrap = op->hasAttr("no_signed_wrap"),
            .no_unsigned_wrap = op->hasAttr("no_unsigned_wrap")};
        return Elementwise(op, [=](Machine& machine, In in) {
          const Value zero = Value::Bits(0, in[0].width());
          return ApplyInteger(machine, kind, in.size() == 1 ? zero : in[0],
                              in.back(), flags);
        });
      });
}

// The distance is unsigned, and may have another width.
void AddShift(SemanticsTable& table, llvm::StringRef name, IntegerOp kind) {
  AddComponentwise(
      table, name, [kind](Machine& machine, const FloatMode&, In in) {
        if (in[1].bits() >= in[0].width())
          return Value::Poison(in[0].width(), FlagsOf(in));
        return ApplyInteger(
            machine, kind, in[0],
            ResizeInteger(in[1], in[0].width(), Signedness::kUnsigned));
      });
}

// It has the sign of the divisor.
Value Modulo(Machine& machine, const FloatMode&, In in) {
  Value remainder = ApplyInteger(machine, IntegerOp::kRemS, in[0], in[1]);
  return remainder.bits() != 0 &&
                 (remainder.signed_bits() < 0) != (in[1].signed_bits() < 0)
             ? ApplyInteger(machine, IntegerOp::kAdd, remainder, in[1])
             : remainder;
}

// The result is a struct of the low half of the exact result, and `high` of it.
void AddExtended(SemanticsTable& table, llvm::StringRef name, IntegerOp kind,
                 Signedness signedness) {
  table.Add(("spirv." + name).str(), [=](Execution& execution) {
    std::array<Value, 2> halves = {execution.operand(0), execution.operand(0)};
    const auto components = [](Value& value) {
      return value.is_scalar() ? llvm::MutableArrayRef(value)
                               : value.MutableElements();
    };
    Value other = execution.operand(1);
    for (auto [low, high, rhs] : llvm::zip(
             components(halves[0]), components(halves[1]), components(other))) {
      const unsigned width = low.width();
      const Value exact = ApplyInteger(
          execution.machine(), kind, ResizeInteger(low, 2 * width, signedness),
          ResizeInteger(rhs, 2 * width, signedness));
      const APInt upper = exact.ToInteger().extractBits(width, width);
      low = Value::Integer(exact.ToInteger().trunc(width), exact.flags());
      // A borrow is 1, and not all ones.
      high = Value::Integer(kind == IntegerOp::kSub ? -upper : upper,
                            exact.flags());
    }
    execution.SetResult(Value::Aggregate({halves[0], halves[1]}));
  });
}

void AddUnary(SemanticsTable& table, llvm::StringRef name,
              APInt (*function)(const APInt&)) {
  AddComponentwise(table, name, [function](Machine&, const FloatMode&, In in) {
    return Value::Integer(function(in[0].ToInteger()), FlagsOf(in));
  });
}

APInt Like(const APInt& model, int64_t number) {
  return APInt(model.getBitWidth(), number, /*isSigned=*/true);
}

// The last two operands are the field's offset and its count of bits.
void AddBitField(SemanticsTable& table, llvm::StringRef name,
                 APInt (*function)(In, unsigned offset, unsigned count)) {
  AddComponentwise(table, name, [function](Machine&, const FloatMode&, In in) {
    const uint64_t offset = in[in.size() - 2].bits();
    const uint64_t count = in.back().bits();
    const unsigned width = in[0].width();
    if (count > width || offset > width - count)
      return Value::Poison(width, FlagsOf(in));
    return Value::Integer(function(in, offset, count), FlagsOf(in));
  });
}

template <Signedness kSignedness>
APInt ExtractField(In in, unsigned offset, unsigned count) {
  const unsigned width = in[0].width();
  if (count == 0) return APInt::getZero(width);
  const APInt field = in[0].ToInteger().extractBits(count, offset);
  return kSignedness == Signedness::kSigned ? field.sext(width)
                                            : field.zext(width);
}

APInt InsertField(In in, unsigned offset, unsigned count) {
  APInt base = in[0].ToInteger();
  if (count > 0) base.insertBits(in[1].ToInteger().trunc(count), offset);
  return base;
}

void AddClamp(SemanticsTable& table, llvm::StringRef name, IntegerOp max,
              IntegerOp min, IntegerPredicate greater) {
  AddComponentwise(table, name, [=](Machine& machine, const FloatMode&, In in) {
    const Value clamped = ApplyInteger(
        machine, min, ApplyInteger(machine, max, in[0], in[1]), in[2]);
    return clamped.WithFlags(
        CompareIntegers(greater, in[1], in[2]).bits() != 0 ? kPoison : 0);
  });
}

// Of two vectors, or of two scalars that each pack four bytes.
void AddIntegerDot(SemanticsTable& table, llvm::StringRef name, Signedness left,
                   Signedness right) {
  const auto run = [=](Execution& execution) {
    constexpr unsigned kExactWidth = 160;
    Machine& machine = execution.machine();
    const auto component = [&](size_t operand, unsigned index,
                               Signedness signedness) {
      const Value& whole = execution.operand(operand);
      return ResizeInteger(
          whole.is_scalar()
              ? Value::Bits(whole.bits() >> (8 * index), 8, whole.flags())
              : whole.elements()[index],
          kExactWidth, signedness);
    };
    Value sum = Value::Integer(APInt(kExactWidth, 0));
    const size_t count = execution.operand(0).is_scalar()
                             ? 4
                             : execution.operand(0).elements().size();
    for (unsigned index = 0; index < count; ++index) {
      sum = ApplyInteger(
          machine, IntegerOp::kAdd, sum,
          ApplyInteger(machine, IntegerOp::kMul, component(0, index, left),
                       component(1, index, right)));
    }
    const unsigned width = ScalarWidth(execution.op()->getResult(0).getType());
    if (execution.operand_count() == 2)
      return execution.SetResult(ResizeInteger(sum, width, left));
    // Only the last addition saturates; an earlier overflow is undefined.
    const bool is_signed = left == Signedness::kSigned;
    const Value product = ResizeInteger(
        sum, width, left,
        {.no_signed_wrap = is_signed, .no_unsigned_wrap = !is_signed});
    const APInt accumulator = execution.operand(2).ToInteger();
    execution.SetResult(
        Value::Integer(is_signed ? accumulator.sadd_sat(product.ToInteger())
                                 : accumulator.uadd_sat(product.ToInteger()),
                       FlagsOf({product, execution.operand(2)})));
  };
  table.Add(("spirv." + name).str(), run);
  table.Add(("spirv." + name + "AccSat").str(), run);
}

void AddComparisons(SemanticsTable& table) {
  using enum IntegerPredicate;
  constexpr std::pair<llvm::StringLiteral, IntegerPredicate> kComparisons[] = {
      {"IEqual", kEq},        {"INotEqual", kNe},
      {"LogicalEqual", kEq},  {"LogicalNotEqual", kNe},
      {"SLessThan", kSlt},    {"SLessThanEqual", kSle},
      {"SGreaterThan", kSgt}, {"SGreaterThanEqual", kSge},
      {"ULessThan", kUlt},    {"ULessThanEqual", kUle},
      {"UGreaterThan", kUgt}, {"UGreaterThanEqual", kUge}};
  for (const auto& [name, predicate] : kComparisons) {
    AddComponentwise(table, name,
                     [predicate](Machine&, const FloatMode&, In in) {
                       return CompareIntegers(predicate, in[0], in[1]);
                     });
  }
}

const RegisterSemantics kSpirvInteger([](SemanticsTable& table) {
  using enum IntegerOp;
  using enum Signedness;
  constexpr std::pair<llvm::StringLiteral, IntegerOp> kPlain[] = {
      {"SDiv", kDivS},      {"UDiv", kDivU},      {"SRem", kRemS},
      {"UMod", kRemU},      {"BitwiseAnd", kAnd}, {"BitwiseOr", kOr},
      {"BitwiseXor", kXor}, {"LogicalAnd", kAnd}, {"LogicalOr", kOr},
      {"GL.SMax", kMaxS},   {"GL.UMax", kMaxU},   {"GL.SMin", kMinS},
      {"GL.UMin", kMinU},   {"CL.s_max", kMaxS},  {"CL.u_max", kMaxU},
      {"CL.s_min", kMinS},  {"CL.u_min", kMinU}};
  for (const auto& [name, kind] : kPlain) AddInteger(table, name, kind);
  AddWrapping(table, "IAdd", kAdd);
  AddWrapping(table, "ISub", kSub);
  AddWrapping(table, "IMul", kMul);
  AddWrapping(table, "SNegate", kSub);
  AddComponentwise(table, "SMod", Modulo);
  AddShift(table, "ShiftLeftLogical", kShl);
  AddShift(table, "ShiftRightLogical", kShrU);
  AddShift(table, "ShiftRightArithmetic", kShrS);
  AddExtended(table, "IAddCarry", kAdd, kUnsigned);
  AddExtended(table, "ISubBorrow", kSub, kUnsigned);
  AddExtended(table, "UMulExtended", kMul, kUnsigned);
  AddExtended(table, "SMulExtended", kMul, kSigned);
  for (const char* name : {"Not", "LogicalNot"})
    AddUnary(table, name, [](const APInt& x) { return ~x; });
  for (const char* name : {"GL.SAbs", "CL.s_abs"})
    AddUnary(table, name, [](const APInt& x) { return x.abs(); });
  AddUnary(table, "GL.SSign", [](const APInt& x) {
    return Like(x, x.isNegative() ? -1 : !x.isZero());
  });
  AddUnary(table, "BitCount",
           [](const APInt& x) { return Like(x, x.popcount()); });
  AddUnary(table, "BitReverse", [](const APInt& x) { return x.reverseBits(); });
  AddUnary(table, "GL.FindILsb", [](const APInt& x) {
    return Like(x, x.isZero() ? -1 : int64_t{x.countr_zero()});
  });
  AddUnary(table, "GL.FindUMsb", [](const APInt& x) {
    return Like(x, int64_t{x.getActiveBits()} - 1);
  });
  AddUnary(table, "GL.FindSMsb", [](const APInt& x) {
    return Like(x, int64_t{x.getSignificantBits()} - 2);
  });
  AddBitField(table, "BitFieldInsert", InsertField);
  AddBitField(table, "BitFieldSExtract", ExtractField<kSigned>);
  AddBitField(table, "BitFieldUExtract", ExtractField<kUnsigned>);
  AddClamp(table, "GL.SClamp", kMaxS, kMinS, IntegerPredicate::kSgt);
  AddClamp(table, "GL.UClamp", kMaxU, kMinU, IntegerPredicate::kUgt);
  AddIntegerDot(table, "SDot", kSigned, kSigned);
  AddIntegerDot(table, "UDot", kUnsigned, kUnsigned);
  AddIntegerDot(table, "SUDot", kSigned, kUnsigned);
  AddComparisons(table);
});

}  // namespace
}  // namespace morph::interpreter::spirv
