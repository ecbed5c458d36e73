// Translations of the common element-wise ops, with fast paths for scalars of
// at most 64 bits. Each emits the whole of `translator.op()`.

#ifndef SOURCE_INTERPRETER_TRANSLATE_SCALAR_TRANSLATION_H_
#define SOURCE_INTERPRETER_TRANSLATE_SCALAR_TRANSLATION_H_

#include "source/interpreter/translate/translator.h"
#include "source/interpreter/values/float_ops.h"
#include "source/interpreter/values/integer_ops.h"

namespace morph::interpreter {

void EmitIntegerOp(Translator& translator, IntegerOp op,
                   IntegerFlags flags = {});
void EmitIntegerComparison(Translator& translator, IntegerPredicate predicate);
// To the width of the result.
void EmitIntegerResize(Translator& translator, Signedness signedness,
                       IntegerFlags flags = {});
void EmitFloatOp(Translator& translator, FloatOp op, const FloatMode& mode);
// The operands are the condition, scalar or not, and the two alternatives.
void EmitSelect(Translator& translator);

// The same as `EmitIntegerOp` on scalars in slots, as a part of an op.
void EmitIntegerOp(Translator& translator, IntegerOp op, IntegerFlags flags,
                   unsigned width, Slot lhs, Slot rhs, Slot result);

// Speeds up an instruction whose semantics agree with `op` wherever the
// operands are plain and the result is not poison.
void UseIntegerFastPath(Instruction& instruction, IntegerOp op,
                        IntegerFlags flags, unsigned width);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_TRANSLATE_SCALAR_TRANSLATION_H_
