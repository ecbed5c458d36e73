#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_MEMORY_ALIAS_SITE_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_MEMORY_ALIAS_SITE_H_

#include <optional>

#include "source/facts/facts.h"
#include "source/transformations/support/buffers.h"

namespace morph {

// The first op that can use the value.
mlir::Operation* FirstOpAfter(mlir::Value value);

// An access that is to go through a new view of its buffer.
struct AliasSite : Access {
  // Nothing unless the buffer has a strided layout.
  static std::optional<AliasSite> Find(const IndexedModule& module,
                                       const Facts& facts, Id id);

  // Whether the buffer has a static shape with elements, and the default
  // layout.
  bool IsDense() const;

  // Makes the access take `subscripts` of the view, which holds a part of the
  // buffer.
  void SendThrough(Editor& editor, Facts& facts, mlir::Value view,
                   llvm::ArrayRef<mlir::AffineExpr> subscripts) const;

  // Where a view of the whole buffer goes: right after its definition, so that
  // the two names coexist in the loops that use them.
  mlir::Operation* view_before = nullptr;
};

// The subscript of the same element in a flat view of a dense buffer.
mlir::AffineExpr FlatSubscript(const Place& place);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_MEMORY_ALIAS_SITE_H_
