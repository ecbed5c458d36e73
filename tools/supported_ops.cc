// Prints docs/supported-ops.md.

#include <memory>
#include <string>

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/raw_ostream.h"
#include "mlir/IR/MLIRContext.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/ir/module_io.h"

namespace {

using morph::interpreter::SemanticsTable;

void PrintNames(llvm::ArrayRef<std::string> names) {
  llvm::interleave(
      names, llvm::outs(),
      [](const std::string& name) { llvm::outs() << "`" << name << "`"; }, " ");
}

void PrintDialect(mlir::MLIRContext& context, llvm::StringRef dialect) {
  llvm::SmallVector<std::string> supported;
  llvm::SmallVector<std::string> unsupported;
  // In MLIR 22, `getRegisteredOperationsByDialect` misses most dialects.
  for (const mlir::RegisteredOperationName op :
       context.getRegisteredOperations()) {
    if (op.getDialectNamespace() != dialect) continue;
    (SemanticsTable::Get().Find(op) != nullptr ? supported : unsupported)
        .push_back(op.stripDialect().str());
  }
  if (supported.empty()) return;
  llvm::sort(supported);
  llvm::sort(unsupported);
  llvm::outs() << "| `" << dialect << "` | " << supported.size() << " of "
               << supported.size() + unsupported.size() << " | ";
  PrintNames(supported);
  llvm::outs() << " | ";
  PrintNames(unsupported);
  llvm::outs() << " |\n";
}

}  // namespace

int main() {
  const std::unique_ptr<mlir::MLIRContext> context = morph::MakeContext();
  context->loadAllAvailableDialects();
  llvm::outs() << R"(# Supported ops

The ops that the [interpreter](interpreter.md) has semantics for. A run that reaches any other op, or an op of a
dialect that is not listed, ends as unsupported. This page is generated, and a test keeps it current:

```sh
tools/bazel run //tools:supported_ops > docs/supported-ops.md
```

| Dialect | Ops | With semantics | Without |
|---|---|---|---|
)";
  for (const mlir::Dialect* dialect : context->getLoadedDialects()) {
    PrintDialect(*context, dialect->getNamespace());
  }
  llvm::outs() << "\n## Library functions\n\nA module may declare and call "
                  "these without defining them.\n\n";
  llvm::SmallVector<std::string> functions;
  for (const std::string& name : SemanticsTable::Get().FunctionNames()) {
    if (!name.starts_with("_mlir_ciface_")) functions.push_back(name);
  }
  PrintNames(functions);
  llvm::outs()
      << "\n\nThose that take memrefs also have their `_mlir_ciface_` names.\n";
  return 0;
}
