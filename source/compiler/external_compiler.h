#ifndef SOURCE_COMPILER_EXTERNAL_COMPILER_H_
#define SOURCE_COMPILER_EXTERNAL_COMPILER_H_

#include <memory>
#include <string>

#include "source/compiler/compiler.h"

namespace morph {

// A program with mlir-opt's command line. Modules go to it and come back as
// text, the one form that other versions of MLIR read.
std::unique_ptr<Compiler> MakeExternalCompiler(
    std::string program, std::vector<std::string> arguments,
    mlir::MLIRContext& context);

}  // namespace morph

#endif  // SOURCE_COMPILER_EXTERNAL_COMPILER_H_
