#ifndef SOURCE_COMPILER_RUN_LINES_H_
#define SOURCE_COMPILER_RUN_LINES_H_

#include <vector>

#include "llvm/ADT/StringRef.h"
#include "source/compiler/compiler.h"

namespace morph {

// The pipelines that a file asks for, each once: those of its `// RUN:` lines,
// and that of its `mlir_reproducer` block. Nothing of the lines is executed,
// and a pass that reads or writes files is left out.
std::vector<Pipeline> PipelinesOf(llvm::StringRef text, Compiler& compiler);

// Whether one of its `// RUN:` lines starts the compiler's program on the file
// itself.
bool IsInputOf(llvm::StringRef text, const Compiler& compiler);

// Whether one of its `// RUN:` lines has --allow-unregistered-dialect.
bool AllowsUnregisteredDialects(llvm::StringRef text);

}  // namespace morph

#endif  // SOURCE_COMPILER_RUN_LINES_H_
