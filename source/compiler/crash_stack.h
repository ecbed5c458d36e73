#ifndef SOURCE_COMPILER_CRASH_STACK_H_
#define SOURCE_COMPILER_CRASH_STACK_H_

#include <cstdint>
#include <string>
#include <vector>

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "source/compiler/compilation.h"
#include "source/process/child.h"

namespace morph {

// Comes between a frame's function and its source line.
inline constexpr llvm::StringLiteral kBeforeSourceLine = " at ";

// Starts the signature of a stack overflow.
inline constexpr llvm::StringLiteral kRecursion = "recursion through ";

// Starts that of a failed assertion.
inline constexpr llvm::StringLiteral kAssertion = "assertion at ";

struct StackFrame {
  std::string library;
  std::string function;  // An offset in the library where there is no name.
  std::string source;    // "File.cpp:12", or nothing.
  uint64_t address = 0;
};

// Drops parameters and template arguments, which can fill a screen.
std::string ShortName(llvm::StringRef function);

// Names addresses of this process, from the dynamic symbol tables alone.
std::vector<StackFrame> Symbolize(llvm::ArrayRef<void*> addresses);
// The same from whatever symbols and debug information there are. It is slow.
std::vector<StackFrame> SymbolizeFully(llvm::ArrayRef<void*> addresses);

// A compiler's messages up to its stack dump, cut short.
std::string WithoutStackDump(llvm::StringRef err);

// The crash or the hang of a compiler that did not end normally. `pass` may be
// empty.
Compilation Died(const ChildResult& death, llvm::StringRef pass,
                 llvm::ArrayRef<StackFrame> frames);

}  // namespace morph

#endif  // SOURCE_COMPILER_CRASH_STACK_H_
