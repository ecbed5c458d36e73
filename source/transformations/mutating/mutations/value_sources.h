#ifndef SOURCE_TRANSFORMATIONS_MUTATING_MUTATIONS_VALUE_SOURCES_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_MUTATIONS_VALUE_SOURCES_H_

#include "source/engine/fuzzer_context.h"

// How a mutating pass comes by a value before `point`. Each gives null when it
// cannot, and applies mutations alone.

namespace morph {

// The result of a new op like one in the original or in a donor. Its operands
// are found or generated in turn.
mlir::Value GenerateValue(FuzzerContext& context, mlir::Operation* point,
                          mlir::Type type);

// Mostly one that exists already and is `wanted`; else a generated one.
mlir::Value FindOrGenerateValue(
    FuzzerContext& context, mlir::Operation* point, mlir::Type type,
    llvm::function_ref<bool(mlir::Value)> wanted = nullptr);

// One of the types that GenerateValue has learned to make.
mlir::Type RandomLearnedType(FuzzerContext& context);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_MUTATIONS_VALUE_SOURCES_H_
