#ifndef SOURCE_COMPILER_COMPILATION_H_
#define SOURCE_COMPILER_COMPILATION_H_

#include <cstdint>
#include <string>
#include <vector>

#include "llvm/ADT/StringRef.h"
#include "source/ir/module_io.h"

namespace morph {

// What became of one run of a pipeline.
struct Compilation {
  enum class End : uint8_t {
    kDone,
    kDeclined,  // A pass reported an error.
    kInputRefused,
    kOutputUnreadable,
    kNotRepeated,  // It went wrong, and never again.
    kInvalidIr,
    kCrash,
    kHang,  // Runaway memory too.
  };

  End end = End::kDone;
  // One sentence for people.
  std::string reason;
  // The reason without its particulars.
  std::string signature;
  // The pass that went wrong, where that is known.
  std::string pass;
  // For a crash, innermost first.
  std::vector<std::string> stack;
  bool crashed_in_verifier = false;
  // Flags of ours without which a tool does not crash.
  std::vector<std::string> needed_flags;
  // What the compiler wrote to standard error, or would have.
  std::string diagnostics;
  // For kDone.
  OwnedModule module;
  // The output where it is no valid module, if it could be had.
  std::string text;
};

Compilation Declined(llvm::StringRef pass, llvm::StringRef error);
Compilation LeftInvalidIr(llvm::StringRef pass, llvm::StringRef error);

// A diagnostic without its numbers, names and types, as a signature.
std::string WithoutParticulars(llvm::StringRef message);

}  // namespace morph

#endif  // SOURCE_COMPILER_COMPILATION_H_
