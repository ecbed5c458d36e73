#include "source/compiler/compiler.h"

#include "source/compiler/external_compiler.h"
#include "source/compiler/linked_compiler.h"
#include "source/support/status.h"

namespace morph {

bool HasUnregisteredOps(mlir::ModuleOp module) {
  return module
      .walk([](mlir::Operation* op) {
        return op->isRegistered() ? mlir::WalkResult::advance()
                                  : mlir::WalkResult::interrupt();
      })
      .wasInterrupted();
}

std::string PrintReadably(mlir::ModuleOp module) {
  std::string text = PrintModule(module);
  return ParseModule(text, "case.mlir", *module.getContext()).ok()
             ? text
             : PrintModule(module, {.generic = true});
}

bool Compiler::NeedsLeniency(const std::string& text) {
  if (!context_.allowsUnregisteredDialects()) return false;
  context_.allowUnregisteredDialects(false);
  const bool is_refused = !ParseModule(text, "case.mlir", context_).ok();
  context_.allowUnregisteredDialects(true);
  return is_refused;
}

absl::StatusOr<std::unique_ptr<Compiler>> MakeCompiler(
    const std::string& program, mlir::MLIRContext& context,
    std::vector<std::string> arguments) {
  if (program.empty()) return MakeLinkedCompiler(context);
  MORPH_RETURN_IF_ERROR(FindProgram(program).status());
  return MakeExternalCompiler(program, std::move(arguments), context);
}

}  // namespace morph
