// What surrounds MLIR's importer of LLVM IR.

#ifndef SOURCE_IR_LLVM_IMPORT_H_
#define SOURCE_IR_LLVM_IMPORT_H_

#include "absl/status/statusor.h"
#include "llvm/Support/MemoryBufferRef.h"
#include "llvm/Support/raw_ostream.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/MLIRContext.h"
#include "mlir/IR/OwningOpRef.h"

namespace morph {

// Imports LLVM text or bitcode. Text without debug information is located by
// its own lines. Writes one line to `warnings` for each kind of meaning that
// the importer drops. The module is null if MLIR has reported an error.
absl::StatusOr<mlir::OwningOpRef<mlir::ModuleOp>> ImportLlvm(
    llvm::MemoryBufferRef buffer, mlir::MLIRContext& context,
    llvm::raw_ostream& warnings);

}  // namespace morph

#endif  // SOURCE_IR_LLVM_IMPORT_H_
