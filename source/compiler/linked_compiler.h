#ifndef SOURCE_COMPILER_LINKED_COMPILER_H_
#define SOURCE_COMPILER_LINKED_COMPILER_H_

#include <memory>

#include "source/compiler/compiler.h"

namespace morph {

// The MLIR that is linked in, with its plugins. It compiles in this process.
std::unique_ptr<Compiler> MakeLinkedCompiler(mlir::MLIRContext& context);

}  // namespace morph

#endif  // SOURCE_COMPILER_LINKED_COMPILER_H_
