#ifndef SOURCE_TRANSFORMATIONS_SUPPORT_BUFFERS_H_
#define SOURCE_TRANSFORMATIONS_SUPPORT_BUFFERS_H_

#include <optional>

#include "source/engine/fuzzer_context.h"

namespace morph {

// An element of a memref, and the dialect in which it is loaded and stored.
struct Place {
  mlir::MemRefType type() const {
    return llvm::cast<mlir::MemRefType>(buffer.getType());
  }
  // The operand that the subscript consists of, or null.
  mlir::Value PlainSubscript(unsigned dimension) const;
  // The subscripts are over the same operands.
  Place In(mlir::Value other,
           llvm::ArrayRef<mlir::AffineExpr> subscripts) const;

  mlir::Value buffer;
  mlir::AffineMap map;
  llvm::SmallVector<mlir::Value> operands;
  bool affine = false;
};

mlir::Value EmitLoad(Editor& editor, const Place& place);
mlir::Operation* EmitStore(Editor& editor, mlir::Value value,
                           const Place& place);

// A load or a store of the memref or the affine dialect.
struct Access {
  static std::optional<Access> Of(mlir::Operation* op);
  // Also, it is at a memref site, and no subscript is irrelevant.
  static std::optional<Access> Find(const IndexedModule& module,
                                    const Facts& facts, Id id);
  static std::optional<Access> Choose(FuzzerContext& context);

  // Replaces the op with one that reaches the same element as `other`.
  void Redirect(Editor& editor, const Place& other) const;

  mlir::Operation* op = nullptr;
  Place place;
  // Null for a load.
  mlir::Value stored;
};

// Whether `point` is in the known control flow of a `func.func`.
bool IsMemrefSite(const IndexedModule& module, mlir::Operation* point);

// Whether it is a scalar that memory holds bit for bit on every target.
bool IsStorable(mlir::Type type);

// Whether nothing can run in parallel with `point`, by its callers too, and its
// function is free to have effects.
bool RunsAlone(const IndexedModule& module, const Facts& facts,
               mlir::Operation* point);

// Whether the two are known to share no memory.
bool AreDistinctBuffers(mlir::Value first, mlir::Value second);

// Whether the layout is known to give each element a place of its own.
bool HasDistinctElements(mlir::MemRefType type);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_SUPPORT_BUFFERS_H_
