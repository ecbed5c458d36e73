// The attributes of arguments and results whose breach gives poison or
// undefined behaviour.

#ifndef SOURCE_INTERPRETER_DIALECTS_LLVM_PROMISES_H_
#define SOURCE_INTERPRETER_DIALECTS_LLVM_PROMISES_H_

#include <cstddef>

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Value.h"
#include "mlir/IR/ValueRange.h"
#include "source/interpreter/dialects/llvm/type_layout.h"
#include "source/interpreter/translate/translator.h"

namespace morph::interpreter::llvm_dialect {

// Each names the type of an argument that is passed in memory.
inline constexpr llvm::StringRef kPointeeAttributes[] = {
    "llvm.byval", "llvm.byref", "llvm.sret", "llvm.inalloca",
    "llvm.preallocated"};

// Entry `index` of an op's `arg_attrs` or `res_attrs`. Both may be null.
mlir::DictionaryAttr AttributesAt(mlir::ArrayAttr list, size_t index);

// The type that `byval` says an argument points to, or null.
mlir::Type ByValueType(mlir::DictionaryAttr attributes);

// Applies `attributes`, which may be null, to `value`. Returns the slot of the
// outcome, which is a new one unless nothing can change.
Slot EmitPromises(Translator& translator, mlir::Value value,
                  mlir::DictionaryAttr attributes);
// The same for the arguments of a call, and its `arg_attrs`.
Slots EmitArgumentPromises(Translator& translator, mlir::ValueRange arguments,
                           mlir::ArrayAttr attributes);
// The same where the outcome replaces `value`, which has just been defined.
void EmitOwnPromises(Translator& translator, mlir::Value value,
                     mlir::DictionaryAttr attributes);

// Checks the `dereferenceable` of the op, a load or an `inttoptr`, if any.
void EmitDereferenceableResult(Translator& translator);

}  // namespace morph::interpreter::llvm_dialect

#endif  // SOURCE_INTERPRETER_DIALECTS_LLVM_PROMISES_H_
