#ifndef SOURCE_TRANSFORMATIONS_MUTATING_EDITS_TYPE_WEB_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_EDITS_TYPE_WEB_H_

#include <optional>

#include "llvm/ADT/SetVector.h"
#include "source/ir/indexed_module.h"

namespace morph::edits {

// All that must change with the element type of one value: the values that it
// flows from and to, through memory, regions and calls too.
class TypeWeb {
 public:
  // Nothing if it is too large, or if a buffer, a region or a signature in it
  // cannot have elements of type `to`.
  static std::optional<TypeWeb> Find(const IndexedModule& module,
                                     mlir::Value start, mlir::Type to);

  mlir::Type from() const { return from_; }
  llvm::ArrayRef<mlir::Value> values() const { return values_.getArrayRef(); }
  // The ops that work on the new type, functions and globals among them.
  llvm::ArrayRef<mlir::Operation*> inner_ops() const { return inner_ops_; }
  // Those that keep the old one, and need casts.
  llvm::ArrayRef<mlir::Operation*> border_ops() const { return border_ops_; }
  bool Holds(mlir::Value value) const { return values_.contains(value); }

  // The name that an inner op has afterwards; empty for any other op.
  llvm::StringRef NewNameOf(mlir::Operation* op) const;
  // Whether its payload follows from its name and types.
  static bool IsNamedLinalgOp(mlir::Operation* op);

 private:
  TypeWeb(const IndexedModule& module, mlir::Type from, mlir::Type to)
      : module_(&module), from_(from), to_(to) {}

  bool HasOldType(mlir::Type type) const;
  void Reach(mlir::ValueRange values);
  bool Visit(mlir::Operation* op);
  bool VisitSymbol(mlir::Operation* op);
  llvm::StringRef NewNameOfArithmetic(mlir::Operation* op) const;

  const IndexedModule* module_;
  mlir::Type from_;
  mlir::Type to_;
  llvm::SetVector<mlir::Value> values_;
  llvm::SetVector<mlir::Operation*> reached_;
  llvm::SmallVector<mlir::Operation*> inner_ops_;
  llvm::SmallVector<mlir::Operation*> border_ops_;
};

}  // namespace morph::edits

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_EDITS_TYPE_WEB_H_
