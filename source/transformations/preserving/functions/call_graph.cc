#include "source/transformations/preserving/functions/call_graph.h"

#include <optional>
#include <utility>

#include "llvm/ADT/SetVector.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "source/ir/surroundings.h"
#include "source/transformations/preserving/functions/outline_ops.h"
#include "source/transformations/support/signatures.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr size_t kMostCallers = 16;
constexpr size_t kMostCallsToChange = 8;
constexpr size_t kOpsPerAddedFunction = 25;

bool IsTiedToItsFunction(mlir::Operation* op) {
  if (!op->isRegistered() || llvm::isa<mlir::SymbolOpInterface>(op) ||
      op->getAttr("alias_scopes") || op->getAttr("noalias_scopes"))
    return true;
  // A tail call promises not to see the stack of its caller.
  if (auto call = llvm::dyn_cast<mlir::LLVM::CallOp>(op))
    return call.getTailCallKind() != mlir::LLVM::TailCallKind::None;
  return llvm::any_of(
      std::array{"llvm.blocktag", "llvm.indirectbr", "llvm.invoke",
                 "llvm.landingpad", "llvm.resume", "llvm.call_intrinsic",
                 "llvm.intr.va", "llvm.intr.stack", "llvm.intr.lifetime",
                 "llvm.intr.dbg", "llvm.intr.coro", "llvm.intr.experimental"},
      [&](const char* prefix) {
        return op->getName().getStringRef().starts_with(prefix);
      });
}

bool HoldsOp(mlir::Operation* top,
             llvm::function_ref<bool(mlir::Operation*)> wanted) {
  return top
      ->walk([&](mlir::Operation* op) {
        return wanted(op) ? mlir::WalkResult::interrupt()
                          : mlir::WalkResult::advance();
      })
      .wasInterrupted();
}

}  // namespace

std::optional<OwnedFunction> FindOwnedFunction(const IndexedModule& module,
                                               mlir::Operation* op) {
  if (!HasName(op, kFunctionNames)) return std::nullopt;
  auto function = llvm::cast<mlir::FunctionOpInterface>(op);
  bool is_private = function.isPrivate();
  if (auto llvm_function = llvm::dyn_cast<mlir::LLVM::LLVMFuncOp>(op)) {
    if (llvm_function.isVarArg()) return std::nullopt;
    is_private |= llvm_function.getLinkage() == mlir::LLVM::Linkage::Internal;
  }
  if (!is_private && !module.LookupSymbol(op, "main")) return std::nullopt;
  std::optional<Calls> calls = AllCallsOf(module, function);
  if (!calls) return std::nullopt;
  return OwnedFunction{function, std::move(*calls)};
}

std::optional<OwnedFunction> ObtainOwnedFunction(FuzzerContext& context) {
  const IndexedModule& module = context.module();
  for (int tries = 0; tries < 3; ++tries) {
    const mlir::FunctionOpInterface callee =
        CalleeOf(module, context.RandomOpNamed(kCallNames));
    std::optional<OwnedFunction> owned = FindOwnedFunction(module, callee);
    if (owned && owned->calls.size() <= kMostCallsToChange) return owned;
  }
  return FindOwnedFunction(module, OutlineSomeOps(context));
}

bool MayAddFunction(FuzzerContext& context) {
  return context.module().functions().size() <
         6 + context.module().ops().size() / kOpsPerAddedFunction;
}

mlir::FunctionOpInterface CalleeOf(const IndexedModule& module,
                                   mlir::Operation* call) {
  if (!HasName(call, kCallNames)) return nullptr;
  const auto name = call->getAttrOfType<mlir::FlatSymbolRefAttr>("callee");
  return llvm::dyn_cast_or_null<mlir::FunctionOpInterface>(
      name ? module.LookupSymbol(call, name.getValue()) : nullptr);
}

mlir::Operation* CreateCall(Editor& editor, mlir::FunctionOpInterface callee,
                            mlir::ValueRange arguments) {
  if (auto function =
          llvm::dyn_cast<mlir::LLVM::LLVMFuncOp>(callee.getOperation())) {
    return editor.Create<mlir::LLVM::CallOp>(function, arguments);
  }
  return editor.Create<mlir::func::CallOp>(callee.getName(),
                                           callee.getResultTypes(), arguments);
}

llvm::SmallVector<mlir::Operation*> ReturnsOf(
    mlir::FunctionOpInterface function) {
  llvm::SmallVector<mlir::Operation*> returns;
  for (mlir::Block& block : function.getFunctionBody()) {
    if (HasName(&block.back(), {"func.return", "llvm.return"}))
      returns.push_back(&block.back());
  }
  return returns;
}

std::optional<llvm::SmallVector<mlir::Operation*>> LiveCallersOf(
    const IndexedModule& module, const Facts& facts,
    mlir::Operation* function) {
  llvm::SmallSetVector<mlir::Operation*, 8> callers;
  callers.insert(function);
  for (size_t next = 0; next < callers.size(); ++next) {
    if (callers.size() > kMostCallers ||
        !HasName(callers[next], kFunctionNames))
      return std::nullopt;
    for (mlir::Operation* user :
         module.SymbolUsers(mlir::SymbolTable::getSymbolName(callers[next]))) {
      if (facts.IsDead(user)) continue;
      const Surroundings around = Survey(module, user);
      if (!HasName(user, kCallNames) || !around.sequential) return std::nullopt;
      callers.insert(around.function);
    }
  }
  return llvm::to_vector_of<mlir::Operation*>(callers);
}

bool MayChangeFunction(mlir::Operation* op) {
  return !HoldsOp(op, IsTiedToItsFunction);
}

bool AllocatesOnStack(mlir::Operation* op) {
  return HoldsOp(op, [](mlir::Operation* inner) {
    return HasName(inner, {"memref.alloca", "llvm.alloca"});
  });
}

}  // namespace morph
