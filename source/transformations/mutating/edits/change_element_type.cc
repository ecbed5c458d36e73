#include <memory>
#include <optional>
#include <utility>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/mutating/edits/conversions.h"
#include "source/transformations/mutating/edits/named_linalg.h"
#include "source/transformations/mutating/edits/printing.h"
#include "source/transformations/mutating/edits/type_web.h"
#include "source/transformations/support/sites.h"

namespace morph::edits {
namespace {

// Precondition: the element type of `value` is convertible, and neither `i1`
// nor `index`, which have other jobs; `type` is another convertible one; the
// value's web can take it.
// Effect: the web has that element type. Its constants are converted, its
// arithmetic goes between integer and float, and casts keep the other ops as
// they were.
class ChangeElementType : public TransformationOf<protos::ChangeElementType> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    const mlir::Value value = module.FindValue(message().value());
    to_ = module.spelling().ParseType(message().type());
    if (!value || !IsConvertible(to_)) return false;
    const mlir::Type from = mlir::getElementTypeOrSelf(value);
    if (!IsConvertible(from) || from.isIndex() || from.isInteger(1) ||
        from == to_)
      return false;
    std::optional<TypeWeb> found = TypeWeb::Find(module, value, to_);
    if (!found || found->inner_ops().empty()) return false;
    web_ = std::make_unique<TypeWeb>(*std::move(found));
    return true;
  }

  void Apply(Editor& editor, Facts&) override {
    const auto names = llvm::map_to_vector(
        web_->inner_ops(),
        [&](mlir::Operation* op) { return web_->NewNameOf(op); });
    llvm::SmallVector<mlir::OpOperand*> border_uses;
    for (mlir::Operation* op : web_->border_ops()) {
      for (mlir::OpOperand& use : op->getOpOperands()) {
        if (web_->Holds(use.get())) border_uses.push_back(&use);
      }
    }
    for (const mlir::Value value : web_->values()) Retype(editor, value);
    for (mlir::OpOperand* use : border_uses) {
      const Editor::RolesFor roles(
          editor, DerivedId(editor.serial(), editor.IdOf(use->getOwner()),
                            use->getOperandNumber()));
      editor.Before(use->getOwner());
      editor.SetOperand(*use, ConvertNumber(editor, use->get(), web_->from()));
    }
    for (auto [op, name] : llvm::zip_equal(web_->inner_ops(), names)) {
      const Editor::RolesFor roles(editor, editor.IdOf(op));
      Adapt(editor, op, name);
    }
  }

 private:
  mlir::Type Retyped(mlir::Type type) const {
    return mlir::getElementTypeOrSelf(type) == web_->from()
               ? WithElementType(type, to_)
               : type;
  }

  mlir::TypedAttr Converted(mlir::Attribute numbers) const {
    auto dense = llvm::dyn_cast<mlir::DenseElementsAttr>(numbers);
    if (!dense) return ConvertNumber(llvm::cast<mlir::TypedAttr>(numbers), to_);
    llvm::SmallVector<mlir::Attribute> elements;
    for (const mlir::Attribute element : dense.getValues<mlir::Attribute>()) {
      elements.push_back(Converted(element));
      if (dense.isSplat()) break;
    }
    return mlir::DenseElementsAttr::get(dense.getType().clone(to_), elements);
  }

  void Retype(Editor& editor, mlir::Value value) const {
    mlir::Operation* source = value.getDefiningOp();
    if (!llvm::is_contained(web_->border_ops(), source)) {
      editor.SetType(value, Retyped(value.getType()));
      return;
    }
    const Editor::RolesFor roles(editor, editor.IdOf(value));
    const auto uses = SortedUses(editor, value);
    editor.After(source);
    const mlir::Value cast = ConvertNumber(editor, value, to_);
    for (mlir::OpOperand* use : uses) editor.SetOperand(*use, cast);
  }

  // Brings an op whose values have their new types in line with them.
  void Adapt(Editor& editor, mlir::Operation* op, llvm::StringRef name) const {
    editor.Before(op);
    mlir::Operation* heir = nullptr;
    if (TypeWeb::IsNamedLinalgOp(op)) {
      heir = editor.Insert(BuildNamedLinalgOp(name, op));
    } else if (name != op->getName().getStringRef()) {
      heir = editor.Create(name, op->getOperands(), op->getResultTypes());
    } else if (llvm::isa<mlir::vector::PrintOp>(op) &&
               op->getOperand(0).getType().isFloat()) {
      PrintValue(editor, op->getOperand(0));
      editor.Erase(op);
      return;
    }
    if (heir) {
      editor.Replace(op, heir->getResults(), heir);
    } else {
      editor.Modify(op, [&] { RetypeAttributes(op); });
    }
  }

  void RetypeAttributes(mlir::Operation* op) const {
    const auto retyped = [&](mlir::TypeRange types) {
      return llvm::map_to_vector(
          types, [&](mlir::Type type) { return Retyped(type); });
    };
    if (auto constant = llvm::dyn_cast<mlir::arith::ConstantOp>(op)) {
      constant.setValueAttr(Converted(constant.getValue()));
    } else if (auto global = llvm::dyn_cast<mlir::memref::GlobalOp>(op)) {
      global.setType(llvm::cast<mlir::MemRefType>(Retyped(global.getType())));
      global.setInitialValueAttr(Converted(global.getInitialValueAttr()));
    } else if (auto function = llvm::dyn_cast<mlir::func::FuncOp>(op)) {
      function.setFunctionType(mlir::FunctionType::get(
          op->getContext(), retyped(function.getArgumentTypes()),
          retyped(function.getResultTypes())));
    }
  }

  mlir::Type to_;
  std::unique_ptr<TypeWeb> web_;
};

void ChangeElementTypes(FuzzerContext& context) {
  // A web may be as large as a small program.
  if (context.random().Below(context.module().ops().size()) >= 128) return;
  mlir::OpOperand* use = RandomDataUse(context);
  if (!use) return;
  mlir::Builder builder(context.module().context());
  protos::ChangeElementType message;
  message.set_value(context.IdOf(use->get()));
  message.set_type(context.Spell(context.random().Pick<mlir::Type>(
      {builder.getI1Type(), builder.getI8Type(), builder.getI8Type(),
       builder.getI16Type(), builder.getI32Type(), builder.getI64Type(),
       builder.getIndexType(), builder.getF32Type(), builder.getF64Type()})));
  context.Apply(message);
}

const Registration<ChangeElementType> kChangeElementType({
    .mode = Mode::kMutate,
    .summary = "Gives a value another element type, with all that it flows "
               "from and to: buffers, loops, linalg ops and functions.",
    .pass = {.name = "change-element-types",
             .run = ChangeElementTypes,
             .chance = {0, 10},
             .recommends = {"change-constants"}},
});

}  // namespace
}  // namespace morph::edits
