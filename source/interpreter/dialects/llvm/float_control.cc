// What reads and changes the floating-point environment, and the constrained
// intrinsics, which heed it. The constants of <fenv.h> are those of x86.

#include <cstdint>
#include <optional>

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/STLExtras.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "source/interpreter/dialects/llvm/float_environment.h"
#include "source/interpreter/dialects/llvm/intrinsics.h"
#include "source/interpreter/dialects/llvm/library.h"
#include "source/interpreter/dialects/llvm/values.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::llvm_dialect {
namespace {

namespace LLVM = mlir::LLVM;
using llvm::APFloat;
using llvm::RoundingMode;

FloatEnvironment& EnvironmentOf(Execution& execution) {
  return execution.machine().State<FloatEnvironment>();
}

// The exceptions that converting `value` raises. `from` is null for an integer.
unsigned ExceptionsOf(const Value& value, const llvm::fltSemantics* from,
                      Signedness signedness, const FloatMode& mode) {
  if (from == nullptr) {
    return APFloat(*mode.format)
        .convertFromAPInt(value.ToInteger(), signedness == Signedness::kSigned,
                          mode.rounding);
  }
  bool loses_information = false;
  return value.ToFloat(*from).convert(*mode.format, mode.rounding,
                                      &loses_information);
}

// LLVM lets the optimiser assume that a stated mode is the current one. MLIR
// lowers `arith.truncf` as if it set the mode, and that is how it is read here.
template <typename Op, Signedness kSignedness = Signedness::kSigned>
Semantics PrepareConstrained(Op op) {
  const llvm::fltSemantics* from = FloatFormat(op->getOperand(0).getType());
  const llvm::fltSemantics* to = FloatFormat(op.getType());
  LLVM::RoundingMode stated = LLVM::RoundingMode::Dynamic;
  if constexpr (requires { op.getRoundingmode(); }) {
    stated = op.getRoundingmode();
  }
  const auto has_format = [](mlir::Type type) {
    return LLVM::isCompatibleFloatingPointType(
        mlir::getElementTypeOrSelf(type));
  };
  if (to == nullptr || !has_format(op.getType()) || !KeepsLanes(op) ||
      ScalarWidth(op->getOperand(0).getType()) == 0 ||
      (from != nullptr && !has_format(op->getOperand(0).getType())) ||
      stated == LLVM::RoundingMode::Invalid) {
    return nullptr;
  }
  const bool is_strict =
      op.getFpExceptionBehavior() == LLVM::FPExceptionBehavior::Strict;
  return Elementwise(op, [=](Machine& machine, llvm::ArrayRef<Value> in) {
    auto& environment = machine.State<FloatEnvironment>();
    const FloatMode mode = {
        .format = to,
        .rounding = stated == LLVM::RoundingMode::Dynamic
                        ? environment.rounding
                        : static_cast<RoundingMode>(stated)};
    if (is_strict && in[0].flags() == 0) {
      environment.raised |= ExceptionsOf(in[0], from, kSignedness, mode);
    } else {
      environment.maybe_raised = kAllFloatExceptions;
    }
    return from == nullptr ? IntegerToFloat(machine, mode, in[0], kSignedness)
                           : ConvertFloat(machine, *from, mode, in[0]);
  });
}

// These two number the modes as `llvm::RoundingMode` does.
Semantics PrepareGetRounding(const IntrinsicCall& /*call*/) {
  return [](Execution& execution) {
    ReturnInteger(execution,
                  static_cast<int>(EnvironmentOf(execution).rounding));
  };
}

Semantics PrepareSetRounding(const IntrinsicCall& /*call*/) {
  return [](Execution& execution) {
    const auto mode = static_cast<uint64_t>(execution.GetIndex(
        execution.op()->getOperand(0), UndefinedKind::kPoisonOperand));
    if (mode > static_cast<uint64_t>(RoundingMode::NearestTiesToAway)) {
      execution.Unsupported("with a target's own rounding mode");
      return;
    }
    EnvironmentOf(execution).rounding = static_cast<RoundingMode>(mode);
  };
}

// `FE_TONEAREST` and the rest are multiples of this, in this order.
constexpr uint64_t kRoundingUnit = 0x400;
constexpr RoundingMode kRoundingModes[] = {
    RoundingMode::NearestTiesToEven, RoundingMode::TowardNegative,
    RoundingMode::TowardPositive, RoundingMode::TowardZero};

void GetRound(Execution& execution, llvm::ArrayRef<Value> /*in*/) {
  const RoundingMode* mode =
      llvm::find(kRoundingModes, EnvironmentOf(execution).rounding);
  ReturnInteger(execution,
                mode == std::end(kRoundingModes)
                    ? -1
                    : (mode - kRoundingModes) * int64_t{kRoundingUnit});
}

void SetRound(Execution& execution, llvm::ArrayRef<Value> in) {
  const uint64_t index = in[0].bits() / kRoundingUnit;
  const bool is_known =
      in[0].bits() % kRoundingUnit == 0 && index < std::size(kRoundingModes);
  if (is_known) EnvironmentOf(execution).rounding = kRoundingModes[index];
  ReturnInteger(execution, is_known ? 0 : 1);
}

// x86 has a flag for denormals between `FE_INVALID` and the others.
unsigned ToStatus(const Value& flags) {
  return ((flags.bits() & 1) | ((flags.bits() >> 1) & ~1U)) &
         kAllFloatExceptions;
}

unsigned FromStatus(unsigned status) {
  return (status & 1) | ((status & ~1U) << 1);
}

void TestExceptions(Execution& execution, llvm::ArrayRef<Value> in) {
  const FloatEnvironment& environment = EnvironmentOf(execution);
  const unsigned asked = ToStatus(in[0]);
  const bool is_open =
      (asked & environment.maybe_raised & ~environment.raised) != 0;
  ReturnInteger(execution, FromStatus(asked & environment.raised),
                is_open ? kOpenChoice : 0);
}

void ClearExceptions(Execution& execution, llvm::ArrayRef<Value> in) {
  EnvironmentOf(execution).raised &= ~ToStatus(in[0]);
  EnvironmentOf(execution).maybe_raised &= ~ToStatus(in[0]);
  ReturnInteger(execution, 0);
}

void RaiseExceptions(Execution& execution, llvm::ArrayRef<Value> in) {
  EnvironmentOf(execution).raised |= ToStatus(in[0]);
  ReturnInteger(execution, 0);
}

const RegisterSemantics kFloatControl([](SemanticsTable& table) {
  table.AddPrepared(PrepareConstrained<LLVM::ConstrainedFPTruncIntr>);
  table.AddPrepared(PrepareConstrained<LLVM::ConstrainedFPExtIntr>);
  table.AddPrepared(PrepareConstrained<LLVM::ConstrainedSIToFP>);
  table.AddPrepared(
      PrepareConstrained<LLVM::ConstrainedUIToFP, Signedness::kUnsigned>);
  AddIntrinsic(table, "get.rounding", "i=", PrepareGetRounding);
  AddIntrinsic(table, "set.rounding", "-=i", PrepareSetRounding);
  AddLibraryFunction(table, "fegetround", "", GetRound);
  AddLibraryFunction(table, "fesetround", "i", SetRound);
  AddLibraryFunction(table, "fetestexcept", "i", TestExceptions);
  AddLibraryFunction(table, "feclearexcept", "i", ClearExceptions);
  AddLibraryFunction(table, "feraiseexcept", "i", RaiseExceptions);
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
