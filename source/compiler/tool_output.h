#ifndef SOURCE_COMPILER_TOOL_OUTPUT_H_
#define SOURCE_COMPILER_TOOL_OUTPUT_H_

#include <string>
#include <vector>

#include "source/compiler/crash_stack.h"
#include "source/compiler/rewrite_log.h"
#include "source/process/child.h"

// Reads what a program with mlir-opt's command line prints.

namespace morph {

// Whether it crashed or passed a limit, as opposed to reporting an error.
bool ToolDied(const ChildResult& run);

std::string FirstToolError(const ChildResult& run);

// The line of `--version` that gives it.
std::string ToolVersion(llvm::StringRef text);

// What `--show-dialects` prints.
std::vector<std::string> ParseDialectList(llvm::StringRef text);

// The part of `--help` that lists the passes, laid out as by `--list-passes`.
std::string PassListInHelp(llvm::StringRef help);

// The frames of the stack dump that an LLVM tool prints as it dies.
std::vector<StackFrame> ParseStackDump(llvm::StringRef text);

// What `--log-actions-to` writes when ops are printed in the generic form.
RewriteLog ParseActionLog(llvm::StringRef text);

}  // namespace morph

#endif  // SOURCE_COMPILER_TOOL_OUTPUT_H_
