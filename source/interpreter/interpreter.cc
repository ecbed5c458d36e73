#include "source/interpreter/interpreter.h"

#include "absl/status/status.h"
#include "llvm/ADT/SmallVector.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "source/interpreter/machine/machine.h"
#include "source/interpreter/machine/semantics_table.h"

namespace morph::interpreter {

absl::StatusOr<Outcome> Interpret(mlir::ModuleOp module,
                                  const Options& options) {
  Machine machine(module, options);
  auto entry = llvm::dyn_cast_if_present<mlir::FunctionOpInterface>(
      machine.symbols().getSymbolTable(module).lookup(options.entry));
  if (!entry || entry.isExternal()) {
    return absl::NotFoundError("the module defines no function @" +
                               options.entry);
  }
  if (module.getDataLayoutSpec() &&
      mlir::DataLayout(module).getTypeSizeInBits(
          mlir::IndexType::get(module.getContext())) != kIndexWidth) {
    machine.Unsupported("a data layout whose index is not 64 bits wide");
  }
  llvm::SmallVector<Value> arguments;
  for (const Startup& startup : SemanticsTable::Get().startups()) {
    startup(machine, entry, arguments);
  }
  if (!machine.stopped() && arguments.size() != entry.getNumArguments()) {
    return absl::InvalidArgumentError("@" + options.entry +
                                      " takes arguments, so it cannot be run");
  }
  return machine.Run(entry, arguments);
}

}  // namespace morph::interpreter
