// Public: what gives a dialect's ops a meaning in the interpreter.
//
// Later versions keep RegisterSemantics; SemanticsTable's Add, AddPrepared,
// AddYield, AddDeclaration and AddFunction; Execution; Elementwise; Value with
// its flags, but for its members for fast paths; and UndefinedKind. Whatever
// else these headers declare may change.

#ifndef SOURCE_API_SEMANTICS_H_
#define SOURCE_API_SEMANTICS_H_

#include "source/interpreter/machine/execution.h"        // IWYU pragma: export
#include "source/interpreter/machine/semantics_table.h"  // IWYU pragma: export
#include "source/interpreter/values/elementwise.h"       // IWYU pragma: export
#include "source/interpreter/values/value.h"             // IWYU pragma: export

#endif  // SOURCE_API_SEMANTICS_H_
