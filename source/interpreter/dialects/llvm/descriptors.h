// Memrefs as the structs that `finalize-memref-to-llvm` makes of them.

#ifndef SOURCE_INTERPRETER_DIALECTS_LLVM_DESCRIPTORS_H_
#define SOURCE_INTERPRETER_DIALECTS_LLVM_DESCRIPTORS_H_

#include "mlir/IR/BuiltinTypes.h"
#include "source/interpreter/machine/machine.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter::llvm_dialect {

// Whether `lowered` is the descriptor of `type`, with 64-bit indices, and the
// elements lie in memory alike before and after lowering.
bool IsDescriptorOf(Machine& machine, mlir::BaseMemRefType type,
                    mlir::Type lowered);

// Both share the buffer. The descriptor of an unranked memref points to a new
// stack object.
Value ToDescriptor(Machine& machine, mlir::BaseMemRefType type,
                   const Value& memref);
Value FromDescriptor(Machine& machine, mlir::BaseMemRefType type,
                     const Value& descriptor);

}  // namespace morph::interpreter::llvm_dialect

#endif  // SOURCE_INTERPRETER_DIALECTS_LLVM_DESCRIPTORS_H_
