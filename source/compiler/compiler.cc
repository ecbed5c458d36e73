#include "source/compiler/compiler.h"

#include "source/compiler/external_compiler.h"
#include "source/compiler/linked_compiler.h"
#include "source/support/status.h"

namespace morph {

absl::StatusOr<std::unique_ptr<Compiler>> MakeCompiler(
    const std::string& program, mlir::MLIRContext& context) {
  if (program.empty()) return MakeLinkedCompiler(context);
  MORPH_RETURN_IF_ERROR(FindProgram(program).status());
  return MakeExternalCompiler(program, context);
}

}  // namespace morph
