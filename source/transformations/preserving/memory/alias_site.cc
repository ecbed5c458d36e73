#include "source/transformations/preserving/memory/alias_site.h"

#include <optional>

#include "source/transformations/support/buffers.h"

namespace morph {

mlir::Operation* FirstOpAfter(mlir::Value value) {
  mlir::Operation* definition = value.getDefiningOp();
  return definition ? definition->getNextNode()
                    : &value.getParentBlock()->front();
}

std::optional<AliasSite> AliasSite::Find(const IndexedModule& module,
                                         const Facts& facts, Id id) {
  const std::optional<Access> access = Access::Find(module, facts, id);
  if (!access) return std::nullopt;
  const mlir::MemRefLayoutAttrInterface layout =
      access->place.type().getLayout();
  mlir::Operation* view_before = FirstOpAfter(access->place.buffer);
  if (!(layout.isIdentity() || llvm::isa<mlir::StridedLayoutAttr>(layout)) ||
      !IsMemrefSite(module, view_before)) {
    return std::nullopt;
  }
  return AliasSite{*access, view_before};
}

bool AliasSite::IsDense() const {
  const mlir::MemRefType type = place.type();
  return type.hasStaticShape() &&
         !llvm::isa<mlir::StridedLayoutAttr>(type.getLayout()) &&
         type.getNumElements() > 0;
}

void AliasSite::SendThrough(Editor& editor, Facts& facts, mlir::Value view,
                            llvm::ArrayRef<mlir::AffineExpr> subscripts) const {
  if (facts.IsScratchMemory(place.buffer)) facts.MarkScratchMemory(view);
  editor.NoteStandIn(editor.IdOf(view), editor.IdOf(place.buffer));
  Redirect(editor, place.In(view, subscripts));
}

mlir::AffineExpr FlatSubscript(const Place& place) {
  mlir::AffineExpr flat =
      mlir::getAffineConstantExpr(0, place.map.getContext());
  for (auto [subscript, size] :
       llvm::zip(place.map.getResults(), place.type().getShape())) {
    flat = (flat * size) + subscript;
  }
  return flat;
}

}  // namespace morph
