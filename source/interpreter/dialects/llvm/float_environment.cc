#include "source/interpreter/dialects/llvm/float_environment.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "source/interpreter/machine/execution.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::llvm_dialect {
namespace {

namespace LLVM = mlir::LLVM;

bool AccessesEnvironment(Machine& machine) {
  const mlir::SymbolTable& symbols =
      machine.symbols().getSymbolTable(machine.module());
  if (symbols.lookup("fesetround") != nullptr ||
      symbols.lookup("fetestexcept") != nullptr) {
    return true;
  }
  return machine.module()
      .walk([](LLVM::CallIntrinsicOp call) {
        return call.getIntrin() == "llvm.set.rounding"
                   ? mlir::WalkResult::interrupt()
                   : mlir::WalkResult::advance();
      })
      .wasInterrupted();
}

}  // namespace

FloatMode ModeOf(mlir::Type type, mlir::Operation* op) {
  using LLVM::FastmathFlags;
  FloatMode mode = {.format = FloatFormat(type)};
  auto flagged = llvm::dyn_cast<LLVM::FastmathFlagsInterface>(op);
  if (!flagged || !flagged.getFastmathAttr()) return mode;
  const FastmathFlags flags = flagged.getFastmathAttr().getValue();
  mode.fast_math = {
      .no_nans = bitEnumContainsAny(flags, FastmathFlags::nnan),
      .no_infinities = bitEnumContainsAny(flags, FastmathFlags::ninf),
      .inexact = bitEnumContainsAny(
          flags, ~(FastmathFlags::nnan | FastmathFlags::ninf)),
      .regroups = bitEnumContainsAny(
          flags, FastmathFlags::reassoc | FastmathFlags::arcp),
      .approximates = bitEnumContainsAny(flags, FastmathFlags::afn)};
  return mode;
}

void EmitDefaultEnvironmentCheck(Translator& translator) {
  auto& environment = translator.machine().State<FloatEnvironment>();
  if (!environment.is_accessed) {
    environment.is_accessed = AccessesEnvironment(translator.machine());
  }
  if (!*environment.is_accessed) return;
  translator.EmitSemantics(
      [&environment](Execution& execution) {
        environment.maybe_raised = kAllFloatExceptions;
        if (environment.rounding != llvm::RoundingMode::NearestTiesToEven) {
          execution.Undefined(UndefinedKind::kFalseAssumption,
                              "the op assumes the default rounding mode");
        }
      },
      {}, {});
}

}  // namespace morph::interpreter::llvm_dialect
