#ifndef SOURCE_IR_EXTERNAL_RESOURCES_H_
#define SOURCE_IR_EXTERNAL_RESOURCES_H_

#include <memory>
#include <vector>

#include "mlir/IR/AsmState.h"
#include "mlir/IR/BuiltinOps.h"

namespace morph {

// A file's `external_resources`, such as `mlir_reproducer`, belong to no op.
// They ride on the module's location, so that each clone has them, while no
// pass, fingerprint or printed location sees them.

void AttachExternalResources(mlir::FallbackAsmResourceMap& parsed,
                             mlir::ModuleOp module);

std::vector<std::unique_ptr<mlir::AsmResourcePrinter>> ExternalResourcesOf(
    mlir::ModuleOp module);

}  // namespace morph

#endif  // SOURCE_IR_EXTERNAL_RESOURCES_H_
