#ifndef SOURCE_TRANSFORMATIONS_MUTATING_EDITS_ACCESSES_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_EDITS_ACCESSES_H_

#include <optional>

#include "protos/edits.pb.h"
#include "source/ir/editor.h"

namespace morph::edits {

inline constexpr llvm::StringRef kAccessNames[] = {
    "affine.load",  "affine.store",   "memref.load",
    "memref.store", "tensor.extract", "tensor.insert"};

// One element of a memref or a tensor, and the way to address it.
struct Access {
  mlir::Value container;
  mlir::AffineMap map;
  llvm::SmallVector<mlir::Value> operands;
  // By an affine op; else `arith` ops compute the subscripts.
  bool affine = false;

  mlir::Type element_type() const {
    return llvm::cast<mlir::ShapedType>(container.getType()).getElementType();
  }
};

// Nothing unless the op is one of kAccessNames. It may be null.
std::optional<Access> AccessOf(mlir::Operation* op);
bool IsWrite(mlir::Operation* access);

// Nothing unless an op before `point` could address the element that way.
std::optional<Access> FindAccess(const IndexedModule& module,
                                 const protos::Element& element, bool affine,
                                 mlir::Operation* point);
protos::Element NameElement(const IndexedModule& module, const Access& access);

// These add ops where new ops go. Only a memref can be stored to.
mlir::Value ReadElement(Editor& editor, mlir::Value container,
                        mlir::ValueRange subscripts);
mlir::Value Load(Editor& editor, const Access& access);
// One value for each dimension, whether or not the access is affine.
llvm::SmallVector<mlir::Value> Subscripts(Editor& editor, const Access& access);
void Store(Editor& editor, const Access& access, mlir::Value value);

// Makes an op of kAccessNames address another element of the same type.
void Readdress(Editor& editor, mlir::Operation* op, const Access& access);

}  // namespace morph::edits

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_EDITS_ACCESSES_H_
