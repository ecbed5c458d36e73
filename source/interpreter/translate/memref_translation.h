// Translations of a load or store of one element, with fast paths for scalars.

#ifndef SOURCE_INTERPRETER_TRANSLATE_MEMREF_TRANSLATION_H_
#define SOURCE_INTERPRETER_TRANSLATE_MEMREF_TRANSLATION_H_

#include "llvm/ADT/ArrayRef.h"
#include "mlir/IR/Value.h"
#include "source/interpreter/translate/translator.h"

namespace morph::interpreter {

// Loads into the result of `translator.op()`.
void EmitLoad(Translator& translator, mlir::Value memref,
              llvm::ArrayRef<Slot> indices);
void EmitStore(Translator& translator, mlir::Value memref,
               llvm::ArrayRef<Slot> indices, mlir::Value element);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_TRANSLATE_MEMREF_TRANSLATION_H_
