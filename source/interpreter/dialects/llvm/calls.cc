// Functions, calls and returns.

#include <algorithm>
#include <cstdint>

#include "llvm/ADT/STLExtras.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "source/interpreter/dialects/llvm/access.h"
#include "source/interpreter/dialects/llvm/float_environment.h"
#include "source/interpreter/dialects/llvm/intrinsics.h"
#include "source/interpreter/dialects/llvm/pointers.h"
#include "source/interpreter/dialects/llvm/program.h"
#include "source/interpreter/dialects/llvm/promises.h"
#include "source/interpreter/dialects/llvm/symbols.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"

namespace morph::interpreter::llvm_dialect {
namespace {

namespace LLVM = mlir::LLVM;

// How a value lies in a register.
constexpr llvm::StringRef kRegisterAttributes[] = {
    "llvm.signext", "llvm.zeroext", "llvm.inreg", "llvm.nest"};

// Replaces a `byval` argument by a pointer to the callee's own copy.
void EmitPrivateCopy(Translator& translator, mlir::Value argument,
                     mlir::DictionaryAttr attributes) {
  Machine& machine = translator.machine();
  const TypeLayout* pointee = LayoutOf(machine, ByValueType(attributes));
  const TypeLayout* pointer = LayoutOf(machine, argument.getType());
  if (pointee == nullptr || pointer == nullptr) {
    return translator.EmitUnsupported("with a byval argument of this type");
  }
  auto stated = attributes.getAs<mlir::IntegerAttr>("llvm.align");
  const uint64_t promised = stated ? stated.getValue().getLimitedValue() : 1;
  const uint64_t alignment = stated ? promised : pointee->alignment;
  const Slot slot = translator.SlotOf(argument);
  translator.EmitSemantics(
      [=, &machine](Execution& execution) {
        const Place source = Reach(machine, execution.operand(0), pointee->size,
                                   promised, Access::kRead);
        const ObjectRef copy =
            machine.AllocateOnStack(pointee->size, alignment);
        if (!source || !copy) return;
        machine.memory().Copy(*copy, 0, *source.object, source.offset,
                              pointee->size);
        execution.SetResult(PointerTo(machine, copy, pointer->width));
      },
      slot, slot);
}

void TranslatePrologue(LLVM::LLVMFuncOp op, Translator& translator) {
  for (const auto [index, argument] : llvm::enumerate(op.getArguments())) {
    const mlir::DictionaryAttr attributes =
        AttributesAt(op.getArgAttrsAttr(), index);
    if (ByValueType(attributes)) {
      EmitPrivateCopy(translator, argument, attributes);
    }
    EmitOwnPromises(translator, argument, attributes);
  }
}

void TranslateReturn(LLVM::ReturnOp op, Translator& translator) {
  mlir::Operation* parent = op->getParentOp();
  if (!llvm::isa<LLVM::LLVMFuncOp, LLVM::GlobalOp, LLVM::AliasOp>(parent)) {
    return translator.EmitUnsupported("outside llvm.func");
  }
  auto function = llvm::dyn_cast<LLVM::LLVMFuncOp>(parent);
  if (function && op.getArg()) {
    // Nothing reads the operand afterwards.
    EmitOwnPromises(translator, op.getArg(),
                    AttributesAt(function.getResAttrsAttr(), 0));
  }
  if (function && function.getName() == translator.machine().options().entry) {
    translator.EmitSemantics(
        [](Execution& execution) {
          Machine& machine = execution.machine();
          if (machine.calling_op() == nullptr) RunExitHandlers(machine);
        },
        {}, {});
  }
  translator.EmitReturn(op->getOperands());
}

// Whether the attributes that say how a value is passed are the same at a call
// and at its callee. Either list may be null.
bool IsPassedAlike(mlir::DictionaryAttr at_call, mlir::DictionaryAttr at_callee,
                   bool is_direct) {
  const auto stated = [](mlir::DictionaryAttr list, llvm::StringRef name) {
    return list ? list.get(name) : nullptr;
  };
  const auto agrees = [&](llvm::StringRef name) {
    return stated(at_call, name) == stated(at_callee, name);
  };
  // LLVM takes these from a known callee, and MLIR's conversions rely on that.
  const auto agrees_or_is_implied = [&](llvm::StringRef name) {
    return agrees(name) || (is_direct && !stated(at_call, name));
  };
  return llvm::all_of(kPointeeAttributes, agrees) &&
         llvm::all_of(kRegisterAttributes, agrees_or_is_implied);
}

// What a call must agree on with its callee, beyond what the verifier checks.
struct CallContract {
  bool IsKeptBy(LLVM::LLVMFuncOp callee) const {
    // A library function checks the arguments that it gets.
    if (callee.isExternal()) return true;
    const auto is_passed_alike = [&](unsigned index) {
      return IsPassedAlike(AttributesAt(arguments, index),
                           AttributesAt(callee.getArgAttrsAttr(), index),
                           is_direct);
    };
    return callee.getFunctionType() == type &&
           callee.getCConv() == convention &&
           llvm::all_of(llvm::seq(type.getNumParams()), is_passed_alike) &&
           IsPassedAlike(AttributesAt(results, 0),
                         AttributesAt(callee.getResAttrsAttr(), 0), is_direct);
  }

  LLVM::LLVMFunctionType type;
  LLVM::CConv convention;
  mlir::ArrayAttr arguments;
  mlir::ArrayAttr results;
  bool is_direct;
};

// The verifier does not compare an indirect call with its `var_callee_type`.
bool PassesParameters(LLVM::LLVMFunctionType type, mlir::ValueRange arguments,
                      mlir::TypeRange results) {
  return llvm::equal(type.getParams(),
                     arguments.take_front(type.getNumParams()).getTypes()) &&
         (results.empty() || results.front() == type.getReturnType());
}

template <typename Op>
void EmitCallOf(Op op, Translator& translator) {
  if (!op.getOpBundleOperands().empty()) {
    return translator.EmitUnsupported("with operand bundles");
  }
  const bool is_direct = op.getCallee().has_value();
  const mlir::ValueRange arguments =
      op.getCalleeOperands().drop_front(is_direct ? 0 : 1);
  LLVM::LLVMFuncOp callee;
  if (is_direct) {
    callee = translator.machine()
                 .symbols()
                 .template lookupNearestSymbolFrom<LLVM::LLVMFuncOp>(
                     op, op.getCalleeAttr());
    if (!callee) return translator.EmitUnsupported("of this kind of symbol");
    if (callee.isExternal() && callee.getName().starts_with("llvm.") &&
        op->getNumSuccessors() == 0) {
      return EmitIntrinsicByName(translator, callee.getName());
    }
  }
  const CallContract contract = {
      .type = is_direct ? callee.getFunctionType() : op.getCalleeFunctionType(),
      .convention = op.getCConv(),
      .arguments = op.getArgAttrsAttr(),
      .results = op.getResAttrsAttr(),
      .is_direct = is_direct};
  if (!PassesParameters(contract.type, arguments, op->getResultTypes())) {
    return translator.EmitUnsupported("with these types");
  }
  const Slots passed =
      EmitArgumentPromises(translator, arguments, op.getArgAttrsAttr());
  if (is_direct && contract.IsKeptBy(callee)) {
    translator.EmitCall(callee, arguments, passed);
  } else {
    translator.EmitIndirectCall(
        [contract, callee](Execution& execution) -> mlir::Operation* {
          auto target =
              callee ? callee
                     : llvm::dyn_cast_if_present<LLVM::LLVMFuncOp>(
                           CodeAt(execution.machine(), execution.operand(0)));
          if (!target || contract.IsKeptBy(target)) return target;
          execution.Undefined(UndefinedKind::kInvalidCall,
                              "@" + target.getName() +
                                  " has another type, calling convention or "
                                  "way to pass a value");
          return nullptr;
        },
        arguments, passed);
  }
  if (op->getNumResults() == 1) {
    EmitOwnPromises(translator, op->getResult(0),
                    AttributesAt(op.getResAttrsAttr(), 0));
  }
}

// The fast-math flags of a call speak of its result.
void TranslateCall(LLVM::CallOp op, Translator& translator) {
  EmitCallOf(op, translator);
  if (op->getNumResults() == 0 ||
      op.getFastmathFlags() == LLVM::FastmathFlags::none) {
    return;
  }
  const FloatMode mode = ModeOf(op.getResult().getType(), op);
  const Slot slot = translator.SlotOf(op.getResult());
  if (mode.format == nullptr) return;
  translator.EmitSemantics(
      [mode](Execution& execution) {
        Value result = execution.operand(0);
        if (result.is_scalar()) {
          result = result.WithFlags(InheritedFlags(mode, result));
        }
        for (Value& lane : result.MutableElements()) {
          lane = lane.WithFlags(InheritedFlags(mode, lane));
        }
        execution.SetResult(std::move(result));
      },
      slot, slot);
}

// Nothing can throw, so the callee returns or the run ends.
void TranslateInvoke(LLVM::InvokeOp op, Translator& translator) {
  EmitCallOf(op, translator);
  translator.EmitBranch(op.getNormalDest(), op.getNormalDestOperands());
}

const RegisterSemantics kLlvmCalls([](SemanticsTable& table) {
  table.AddTranslated(TranslatePrologue);
  table.AddTranslated(TranslateReturn);
  table.AddTranslated(TranslateCall);
  table.AddTranslated(TranslateInvoke);
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
