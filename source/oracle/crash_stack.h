#ifndef SOURCE_ORACLE_CRASH_STACK_H_
#define SOURCE_ORACLE_CRASH_STACK_H_

#include <string>
#include <vector>

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "source/oracle/verdict.h"
#include "source/process/child.h"

namespace morph {

struct StackFrame {
  std::string library;
  std::string function;  // An offset in the library where there is no name.
};

// Names addresses of this process, from the dynamic symbol tables alone.
std::vector<StackFrame> Symbolize(llvm::ArrayRef<void*> addresses);

// The frames of the stack dump that an LLVM tool prints as it dies.
std::vector<StackFrame> ParseStackDump(llvm::StringRef text);

// The verdict on a compiler that did not end normally: a crash or a hang.
// `pass` may be empty.
Verdict VerdictOnDeath(const ChildResult& death, llvm::StringRef pass,
                       llvm::ArrayRef<StackFrame> frames);

}  // namespace morph

#endif  // SOURCE_ORACLE_CRASH_STACK_H_
