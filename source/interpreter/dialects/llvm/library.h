// What the functions of the C library share. They are all implemented here, on
// the machine's memory: none passes a program's pointer to the host.

#ifndef SOURCE_INTERPRETER_DIALECTS_LLVM_LIBRARY_H_
#define SOURCE_INTERPRETER_DIALECTS_LLVM_LIBRARY_H_

#include <cstdint>
#include <functional>
#include <string>

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "source/interpreter/machine/execution.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter::llvm_dialect {

using LibraryBody = std::function<void(Execution&, llvm::ArrayRef<Value>)>;

// `signature` has `p` for each pointer and `i` for each integer, then perhaps
// `...`. A call that differs is unsupported. Those arguments are observed, and
// poison in any argument is undefined behaviour.
void AddLibraryFunction(SemanticsTable& table, llvm::StringRef name,
                        llvm::StringRef signature, LibraryBody body);

// Sets the result, if any, to `value` at the width that the call expects.
void ReturnInteger(Execution& execution, int64_t value, Flags flags = 0);
// The same for a pointer to a new object, which is null if the run has ended.
void ReturnObject(Execution& execution, const ObjectRef& object);

// The byte at `pointer + index`, which decides what the function does, so it
// must be initialised and not poison. Gives 0 once the run has ended.
uint8_t ReadByte(Machine& machine, const Value& pointer, uint64_t index);

// The bytes at `pointer` before the first NUL, and at most `limit`.
std::string ReadString(Machine& machine, const Value& pointer,
                       uint64_t limit = UINT64_MAX);

}  // namespace morph::interpreter::llvm_dialect

#endif  // SOURCE_INTERPRETER_DIALECTS_LLVM_LIBRARY_H_
