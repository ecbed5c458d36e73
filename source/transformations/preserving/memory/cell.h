#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_MEMORY_CELL_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_MEMORY_CELL_H_

#include "protos/memory.pb.h"
#include "source/engine/fuzzer_context.h"

namespace morph {

// Whether a buffer of that description could take `value` at `point`.
bool CellFits(const protos::Cell& cell, mlir::Value value,
              mlir::Operation* point);

protos::Cell ChooseCell(FuzzerContext& context, mlir::Operation* point);

// For standard code.
mlir::MemRefType BufferTypeOf(const protos::Cell& cell, mlir::Type element);

// `buffer` is a memref or an `llvm.ptr`.
void StoreInCell(Editor& editor, const protos::Cell& cell, mlir::Value buffer,
                 mlir::Value value);
mlir::Value LoadFromCell(Editor& editor, const protos::Cell& cell,
                         mlir::Value buffer, mlir::Type type);

// Makes a private, mutable `memref.global` in the module around `point`.
void CreateGlobalBuffer(Editor& editor, mlir::Operation* point,
                        llvm::StringRef name, mlir::MemRefType type,
                        mlir::Attribute fill);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_MEMORY_CELL_H_
