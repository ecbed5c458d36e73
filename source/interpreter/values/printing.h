// The program's output. Printed scalars are part of its behaviour, and
// punctuation is not. Poison is printed as "poison".

#ifndef SOURCE_INTERPRETER_VALUES_PRINTING_H_
#define SOURCE_INTERPRETER_VALUES_PRINTING_H_

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include "source/interpreter/machine/machine.h"
#include "source/interpreter/values/integer_ops.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

void PrintPunctuation(Machine& machine, const llvm::Twine& text);

// In decimal. It is recorded as extended to at least 64 bits.
void PrintInteger(Machine& machine, const Value& value, Signedness signedness);

// As "%g" does.
void PrintFloat(Machine& machine, const Value& value,
                const llvm::fltSemantics& format);

// An 8-bit integer as a character.
void PrintCharacter(Machine& machine, const Value& character);
void PrintString(Machine& machine, llvm::StringRef text);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_VALUES_PRINTING_H_
