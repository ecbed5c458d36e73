// The addresses of globals, functions and blocks.

#ifndef SOURCE_INTERPRETER_DIALECTS_LLVM_SYMBOLS_H_
#define SOURCE_INTERPRETER_DIALECTS_LLVM_SYMBOLS_H_

#include "mlir/IR/Operation.h"
#include "source/interpreter/machine/machine.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter::llvm_dialect {

// A pointer of `width` bits to a global, an alias, a function or a block tag.
// The first request for a global initialises it and those it points to.
Value AddressOf(Machine& machine, mlir::Operation* symbol, unsigned width);

// The function or block tag at the address in `pointer`, or null. Poison is
// undefined behaviour.
mlir::Operation* CodeAt(Machine& machine, const Value& pointer);

}  // namespace morph::interpreter::llvm_dialect

#endif  // SOURCE_INTERPRETER_DIALECTS_LLVM_SYMBOLS_H_
