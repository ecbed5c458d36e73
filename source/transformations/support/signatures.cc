#include "source/transformations/support/signatures.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "source/ir/surroundings.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

mlir::Type TypeWithParameter(mlir::FunctionOpInterface function,
                             mlir::Type type) {
  auto parameters = llvm::to_vector(function.getArgumentTypes());
  parameters.push_back(type);
  if (auto llvm_type = llvm::dyn_cast<mlir::LLVM::LLVMFunctionType>(
          function.getFunctionType())) {
    if (llvm_type.isVarArg() || !mlir::LLVM::isCompatibleType(type)) return {};
    return mlir::LLVM::LLVMFunctionType::get(llvm_type.getReturnType(),
                                             parameters);
  }
  if (!llvm::isa<mlir::FunctionType>(function.getFunctionType())) return {};
  return mlir::FunctionType::get(type.getContext(), parameters,
                                 function.getResultTypes());
}

mlir::ArrayAttr WithEmptyEntry(mlir::ArrayAttr attributes) {
  auto entries = llvm::to_vector(attributes);
  entries.push_back(mlir::DictionaryAttr::get(attributes.getContext()));
  return mlir::ArrayAttr::get(attributes.getContext(), entries);
}

}  // namespace

mlir::MutableOperandRange MutableArgumentsOf(mlir::CallOpInterface call) {
  // The interface's range does not keep this op's segment sizes current.
  if (auto direct = llvm::dyn_cast<mlir::LLVM::CallOp>(call.getOperation())) {
    return direct.getCalleeOperandsMutable();
  }
  return call.getArgOperandsMutable();
}

std::optional<Calls> AllCallsOf(const IndexedModule& module,
                                mlir::FunctionOpInterface function) {
  if (!function || function.isExternal() || function.getName() == "main") {
    return std::nullopt;
  }
  Calls calls;
  for (mlir::Operation* user : module.SymbolUsers(function.getNameAttr())) {
    if (!HasName(user, {"func.call", "llvm.call", "spirv.FunctionCall",
                        "emitc.call"}) ||
        !IsEditable(module, user)) {
      return std::nullopt;
    }
    auto call = llvm::cast<mlir::CallOpInterface>(user);
    auto callee =
        llvm::dyn_cast<mlir::SymbolRefAttr>(call.getCallableForCallee());
    if (!callee || callee.getLeafReference() != function.getNameAttr()) {
      return std::nullopt;
    }
    if (module.LookupSymbol(user, function.getName()) == function) {
      calls.push_back(call);
    }
  }
  return calls;
}

std::optional<llvm::SmallVector<mlir::Value>> FindCallArguments(
    const IndexedModule& module, const Calls& calls,
    const google::protobuf::RepeatedPtrField<protos::CallArgument>& arguments,
    mlir::Type type) {
  llvm::SmallVector<mlir::Value> values;
  for (mlir::CallOpInterface call : calls) {
    const auto given = llvm::find_if(arguments, [&](const auto& argument) {
      return argument.call() == module.IdOf(call);
    });
    if (given == arguments.end()) return std::nullopt;
    values.push_back(FindValueAt(module, given->value(), call));
    if (!values.back() || values.back().getType() != type) return std::nullopt;
  }
  return values;
}

bool CanAppendParameter(mlir::FunctionOpInterface function, mlir::Type type) {
  return static_cast<bool>(TypeWithParameter(function, type));
}

mlir::Value AppendParameter(Editor& editor, mlir::FunctionOpInterface function,
                            mlir::Type type, const Calls& calls,
                            mlir::ValueRange arguments) {
  const mlir::Value parameter =
      editor.AddArgument(&function.front(), function.getNumArguments(), type);
  editor.Modify(function, [&] {
    function.setFunctionTypeAttr(
        mlir::TypeAttr::get(TypeWithParameter(function, type)));
    if (mlir::ArrayAttr attributes = function.getArgAttrsAttr()) {
      function.setArgAttrsAttr(WithEmptyEntry(attributes));
    }
  });
  for (auto [const_call, argument] : llvm::zip_equal(calls, arguments)) {
    mlir::CallOpInterface call = const_call;
    editor.Modify(call, [&] {
      MutableArgumentsOf(call).append(argument);
      if (mlir::ArrayAttr attributes = call.getArgAttrsAttr()) {
        call.setArgAttrsAttr(WithEmptyEntry(attributes));
      }
    });
  }
  return parameter;
}

}  // namespace morph
