// Intrinsics for overflow, saturation and bit manipulation.

#include <cstdint>
#include <optional>

#include "llvm/ADT/APInt.h"
#include "source/interpreter/dialects/llvm/intrinsics.h"
#include "source/interpreter/values/integer_ops.h"

namespace morph::interpreter::llvm_dialect {
namespace {

using llvm::APInt;
using Operands = llvm::ArrayRef<Value>;

Value FromOperands(const APInt& bits, Operands in, bool poison = false) {
  Flags flags = poison ? kPoison : 0;
  for (const Value& operand : in) flags |= operand.flags();
  return Value::Integer(bits, Derived(flags));
}

void AddExtremum(SemanticsTable& table, llvm::StringRef name, IntegerOp op) {
  AddLanewise(table, name, "I=II", [op](Machine& machine, Operands in) {
    return ApplyInteger(machine, op, in[0], in[1]);
  });
}

void AddWithOverflow(SemanticsTable& table, llvm::StringRef name, IntegerOp op,
                     APInt (APInt::*checked)(const APInt&, bool&) const) {
  AddIntrinsic(table, name, "a=II", [=](const IntrinsicCall& call) {
    return LanewisePair(
        call.op,
        [op](Machine& machine, Operands in) {
          return ApplyInteger(machine, op, in[0], in[1]);
        },
        [checked](Machine&, Operands in) {
          bool overflows = false;
          (void)(in[0].ToInteger().*checked)(in[1].ToInteger(), overflows);
          return FromOperands(APInt(1, overflows ? 1 : 0), in);
        });
  });
}

void AddSaturating(SemanticsTable& table, llvm::StringRef name,
                   APInt (APInt::*op)(const APInt&) const) {
  const bool is_shift = name.contains("shl");
  AddLanewise(table, name, "I=II", [=](Machine&, Operands in) {
    const APInt rhs = in[1].ToInteger();
    return FromOperands((in[0].ToInteger().*op)(rhs), in,
                        is_shift && rhs.uge(rhs.getBitWidth()));
  });
}

// `function`, whose result is poison where `is_edge` if the flag says so.
void AddWithEdgeFlag(SemanticsTable& table, llvm::StringRef name,
                     llvm::StringRef flag, bool (APInt::*is_edge)() const,
                     APInt (*function)(const APInt&)) {
  AddIntrinsic(table, name, "I=I|i", [=](const IntrinsicCall& call) {
    const std::optional<uint64_t> poisons = call.Immediate(flag, 1);
    if (!poisons) return Semantics();
    return Elementwise(call.op, [=](Machine&, Operands in) {
      const APInt bits = in[0].ToInteger();
      return FromOperands(function(bits), in,
                          *poisons != 0 && (bits.*is_edge)());
    });
  });
}

template <unsigned (APInt::*kCount)() const>
APInt CountBits(const APInt& bits) {
  return {bits.getBitWidth(), (bits.*kCount)()};
}

template <bool kLeft>
Value FunnelShift(Machine& /*machine*/, Operands in) {
  const unsigned width = in[0].width();
  const unsigned amount = in[2].ToInteger().urem(width);
  const APInt both = in[0].ToInteger().concat(in[1].ToInteger());
  return FromOperands(both.extractBits(width, kLeft ? width - amount : amount),
                      in);
}

Value CarrylessProduct(Machine& machine, Operands in) {
  const APInt lhs = in[0].ToInteger();
  const APInt rhs = in[1].ToInteger();
  APInt product(lhs.getBitWidth(), 0);
  for (unsigned bit = 0; bit < rhs.getActiveBits(); ++bit) {
    if (rhs[bit] && machine.Charge(lhs.getNumWords())) product ^= lhs.shl(bit);
  }
  return FromOperands(product, in);
}

Semantics PrepareByteSwap(const IntrinsicCall& call) {
  if (call.result->lane().width % 16 != 0) return nullptr;
  return Elementwise(call.op, [](Machine&, Operands in) {
    return FromOperands(in[0].ToInteger().byteSwap(), in);
  });
}

template <bool (APInt::*kLess)(const APInt&) const>
Semantics PrepareThreeWay(const IntrinsicCall& call) {
  const unsigned width = call.result->lane().width;
  if (width < 2) return nullptr;
  return Elementwise(call.op, [width](Machine&, Operands in) {
    const APInt lhs = in[0].ToInteger();
    const APInt rhs = in[1].ToInteger();
    const int order = int{(rhs.*kLess)(lhs)} - int{(lhs.*kLess)(rhs)};
    return FromOperands(APInt(width, order, /*isSigned=*/true), in);
  });
}

const RegisterSemantics kIntegerIntrinsics([](SemanticsTable& table) {
  using enum IntegerOp;
  AddExtremum(table, "smax", kMaxS);
  AddExtremum(table, "smin", kMinS);
  AddExtremum(table, "umax", kMaxU);
  AddExtremum(table, "umin", kMinU);
  AddWithOverflow(table, "sadd.with.overflow", kAdd, &APInt::sadd_ov);
  AddWithOverflow(table, "uadd.with.overflow", kAdd, &APInt::uadd_ov);
  AddWithOverflow(table, "ssub.with.overflow", kSub, &APInt::ssub_ov);
  AddWithOverflow(table, "usub.with.overflow", kSub, &APInt::usub_ov);
  AddWithOverflow(table, "smul.with.overflow", kMul, &APInt::smul_ov);
  AddWithOverflow(table, "umul.with.overflow", kMul, &APInt::umul_ov);
  AddSaturating(table, "sadd.sat", &APInt::sadd_sat);
  AddSaturating(table, "uadd.sat", &APInt::uadd_sat);
  AddSaturating(table, "ssub.sat", &APInt::ssub_sat);
  AddSaturating(table, "usub.sat", &APInt::usub_sat);
  AddSaturating(table, "sshl.sat", &APInt::sshl_sat);
  AddSaturating(table, "ushl.sat", &APInt::ushl_sat);
  AddWithEdgeFlag(table, "abs", "is_int_min_poison", &APInt::isMinSignedValue,
                  [](const APInt& bits) { return bits.abs(); });
  AddWithEdgeFlag(table, "ctlz", "is_zero_poison", &APInt::isZero,
                  CountBits<&APInt::countl_zero>);
  AddWithEdgeFlag(table, "cttz", "is_zero_poison", &APInt::isZero,
                  CountBits<&APInt::countr_zero>);
  AddLanewise(table, "ctpop", "I=I", [](Machine&, Operands in) {
    return FromOperands(CountBits<&APInt::popcount>(in[0].ToInteger()), in);
  });
  AddLanewise(table, "bitreverse", "I=I", [](Machine& machine, Operands in) {
    machine.Charge(in[0].width() / 8);
    return FromOperands(in[0].ToInteger().reverseBits(), in);
  });
  AddIntrinsic(table, "bswap", "I=I", PrepareByteSwap);
  AddLanewise(table, "fshl", "I=III", FunnelShift<true>);
  AddLanewise(table, "fshr", "I=III", FunnelShift<false>);
  AddLanewise(table, "clmul", "I=II", CarrylessProduct);
  AddIntrinsic(table, "scmp", "j=II", PrepareThreeWay<&APInt::slt>);
  AddIntrinsic(table, "ucmp", "j=II", PrepareThreeWay<&APInt::ult>);
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
