// The part of `Translator` that calls and returns.

#include <functional>
#include <utility>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "mlir/IR/SymbolTable.h"
#include "source/interpreter/machine/execution.h"
#include "source/interpreter/machine/handlers.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

// `operands` and `results` are those of the call op.
struct CallSite : BoundSemantics {
  std::function<mlir::Operation*(Execution&)> resolve;
  llvm::SmallVector<mlir::Value, 4> arguments;
  Slots argument_slots;
  // The latest callee, and what it was resolved to.
  mlir::Operation* callee = nullptr;
  const TranslatedFunction* translated = nullptr;
  const LibraryFunction* library = nullptr;
};

bool Link(Machine& machine, CallSite& site) {
  if (site.callee->getNumRegions() == 1 && !site.callee->getRegion(0).empty()) {
    site.translated = &machine.Translated(site.callee);
    return true;
  }
  const llvm::StringRef name = mlir::SymbolTable::getSymbolName(site.callee);
  site.library = SemanticsTable::Get().FindFunction(name);
  return site.library != nullptr ||
         machine.Unsupported("a call to @" + name + ", which has no body");
}

// A module may declare a library function with any type it likes.
bool Fits(const Value& result, mlir::Type type) {
  if (type.isIntOrIndexOrFloat()) {
    return result.is_scalar() && result.width() == ScalarWidth(type);
  }
  return !result.is_scalar() && result.kind() != Value::Kind::kNone &&
         !llvm::isa<mlir::ShapedType, mlir::ComplexType>(type);
}

void CallLibrary(Execution& execution, const CallSite& site, Value* slots) {
  for (const Slot slot : site.results) slots[slot] = Value();
  (*site.library)(execution, site.arguments);
  for (const auto [slot, type] :
       llvm::zip(site.results, execution.op()->getResultTypes())) {
    if (Fits(slots[slot], type)) continue;
    execution.machine().Unsupported(
        "@" + mlir::SymbolTable::getSymbolName(site.callee).strref() +
        " with this signature");
  }
  execution.machine().ChargeForElements();
}

const Instruction* Call(Machine& machine, const Instruction& instruction,
                        Value* slots) {
  auto& site = *static_cast<CallSite*>(instruction.data);
  Execution execution(machine, instruction.op, site, slots);
  if (site.resolve) {
    mlir::Operation* callee = site.resolve(execution);
    if (callee == nullptr) machine.Undefined(UndefinedKind::kInvalidCall);
    if (machine.stopped()) return nullptr;
    if (std::exchange(site.callee, callee) != callee) {
      site.translated = nullptr;
      site.library = nullptr;
    }
  }
  if (site.translated == nullptr && site.library == nullptr &&
      !Link(machine, site)) {
    return nullptr;
  }
  if (site.library != nullptr) {
    CallLibrary(execution, site, slots);
    return &instruction + 1;
  }
  llvm::SmallVector<Value, 8> arguments;
  for (const Slot slot : site.argument_slots) arguments.push_back(slots[slot]);
  return machine.Call(*site.translated, arguments, site.results);
}

const Instruction* Return(Machine& machine, const Instruction& instruction,
                          Value* slots) {
  llvm::SmallVector<Value, 4> results;
  for (const Slot slot :
       static_cast<const BoundSemantics*>(instruction.data)->operands) {
    results.push_back(slots[slot]);
  }
  return machine.Return(results);
}

CallSite& EmitCallSite(Translator& translator, mlir::ValueRange arguments,
                       llvm::ArrayRef<Slot> passed) {
  auto* site = translator.NewData<CallSite>();
  site->operands = translator.SlotsOf(translator.op()->getOperands());
  site->results = translator.SlotsOf(translator.op()->getResults());
  site->arguments.assign(arguments.begin(), arguments.end());
  site->argument_slots =
      passed.empty() ? translator.SlotsOf(arguments) : Slots(passed);
  translator.Emit(General<Call>).data = site;
  return *site;
}

}  // namespace

void Translator::EmitCall(mlir::Operation* callee, mlir::ValueRange arguments,
                          llvm::ArrayRef<Slot> passed) {
  if (callee == nullptr) {
    EmitUnsupported("of an unknown symbol");
    return;
  }
  EmitCallSite(*this, arguments, passed).callee = callee;
}

void Translator::EmitDirectCall() {
  EmitCall(machine_.symbols().lookupNearestSymbolFrom(
               op_, op_->getAttrOfType<mlir::FlatSymbolRefAttr>("callee")),
           op_->getOperands());
}

void Translator::EmitIndirectCall(
    std::function<mlir::Operation*(Execution&)> resolve,
    mlir::ValueRange arguments, llvm::ArrayRef<Slot> passed) {
  EmitCallSite(*this, arguments, passed).resolve = std::move(resolve);
}

void Translator::EmitReturn(mlir::ValueRange results) {
  if (is_detached_) {
    EmitUnsupported("within a nested region");
    return;
  }
  EmitSemantics(nullptr, SlotsOf(results), {}).handler = General<Return>;
}

}  // namespace morph::interpreter
