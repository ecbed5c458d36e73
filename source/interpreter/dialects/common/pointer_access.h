#ifndef SOURCE_INTERPRETER_DIALECTS_COMMON_POINTER_ACCESS_H_
#define SOURCE_INTERPRETER_DIALECTS_COMMON_POINTER_ACCESS_H_

#include <cstdint>

#include "mlir/IR/BuiltinTypes.h"
#include "source/interpreter/machine/execution.h"

namespace morph::interpreter {

// Memory behind plain pointers, for dialects without a data layout. A function
// that fails has ended the run.

// The bytes of a scalar, as in a memref. A width of 0 stands for a pointer.
uint64_t StorageSize(unsigned width);

// Each is a new, uninitialised object. The global is made once for its op, and
// `initialize` then gets its address.
Value NewLocal(Machine& machine, uint64_t size);
Value GlobalOf(Machine& machine, mlir::Operation* op, uint64_t size,
               llvm::function_ref<void(const Value&)> initialize);

// `pointer` moved by `count` elements of `size` bytes.
Value Advance(const Value& pointer, int64_t count, uint64_t size = 1);

Value LoadScalar(Machine& machine, const Value& pointer, unsigned width);
void StoreScalar(Machine& machine, const Value& pointer, unsigned width,
                 const Value& scalar);

// A conversion between a memref and a pointer to its elements, which are
// scalars of `width`. Null if they are not, or may have gaps between them.
Semantics MemRefToPointer(mlir::MemRefType type, unsigned width);
Semantics PointerToMemRef(mlir::MemRefType type, unsigned width);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_DIALECTS_COMMON_POINTER_ACCESS_H_
