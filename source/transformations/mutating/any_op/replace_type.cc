#include "mlir/IR/AttrTypeSubElements.h"
#include "protos/any_op.pb.h"
#include "source/transformations/mutating/any_op/candidates.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/sites.h"

namespace morph::any_op {
namespace {

// A step visits the whole module.
constexpr size_t kMostOps = 400;

bool HasNumbers(mlir::Type type) {
  constexpr int64_t kMostElements = 1 << 16;
  auto shaped = llvm::dyn_cast<mlir::ShapedType>(type);
  if (!shaped) return type.isSignlessIntOrIndexOrFloat();
  return llvm::isa<mlir::VectorType, mlir::RankedTensorType>(type) &&
         shaped.hasStaticShape() && shaped.getNumElements() <= kMostElements &&
         HasNumbers(shaped.getElementType());
}

// Null if the new type cannot be made of the parts.
mlir::Type Replaced(mlir::Type type, mlir::Type from, mlir::Type to) {
  if (type == from) return to;
  if (auto function = llvm::dyn_cast<mlir::FunctionType>(type)) {
    const auto each = [&](mlir::Type part) { return Replaced(part, from, to); };
    const auto inputs = llvm::map_to_vector(function.getInputs(), each);
    const auto results = llvm::map_to_vector(function.getResults(), each);
    if (llvm::is_contained(inputs, mlir::Type()) ||
        llvm::is_contained(results, mlir::Type())) {
      return nullptr;
    }
    return function.clone(inputs, results);
  }
  auto shaped = llvm::dyn_cast<mlir::ShapedType>(type);
  if (!llvm::isa<mlir::VectorType, mlir::TensorType, mlir::BaseMemRefType>(
          type) ||
      shaped.getElementType() != from) {
    return type;
  }
  const bool fits =
      to.isIntOrIndexOrFloat() ||
      (llvm::isa<mlir::ComplexType>(to) && !llvm::isa<mlir::VectorType>(type));
  return fits ? shaped.clone(to) : nullptr;
}

// An integer keeps its value, and any other constant becomes one.
mlir::Attribute Retyped(mlir::Attribute value, mlir::Type type) {
  auto integer = llvm::dyn_cast<mlir::IntegerAttr>(value);
  return UniformConstant(
      type, integer ? integer.getValue().trySExtValue().value_or(1) : 1);
}

// Precondition: the module has at most 400 ops and a value of type `from`; `to`
// can be an element wherever `from` is one. The verifiers have the last word.
// Effect: `from` becomes `to` in the types of all values and signatures, as a
// whole or as their elements. Constants follow.
class ReplaceType : public TransformationOf<protos::ReplaceType> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    from_ = module.spelling().ParseType(message().from());
    to_ = module.spelling().ParseType(message().to());
    if (!from_ || !to_ || from_ == to_ || module.ops().size() > kMostOps)
      return false;
    module.root().walk([&](mlir::Block* block) {
      for (const mlir::Value argument : block->getArguments()) Note(argument);
      for (mlir::Operation& op : *block) {
        for (const mlir::Value result : op.getResults()) Note(result);
      }
    });
    return possible_ && !values_.empty();
  }

  void Apply(Editor& editor, Facts&) override {
    for (const auto& [value, type] : values_) editor.SetType(value, type);
    editor.root().getBody()->walk([&](mlir::Operation* op) {
      for (const mlir::NamedAttribute named : op->getAttrDictionary()) {
        if (const mlir::Attribute value = Follow(op, named.getValue())) {
          editor.Modify(op, [&] { op->setAttr(named.getName(), value); });
        }
      }
      // The types of its block arguments may have changed.
      if (op->getNumRegions()) editor.Modify(op, [] {});
    });
  }

 private:
  void Note(mlir::Value value) {
    const mlir::Type type = Replaced(value.getType(), from_, to_);
    possible_ &= type != nullptr;
    if (type != value.getType()) values_.emplace_back(value, type);
  }

  // Null if it stays.
  mlir::Attribute Follow(mlir::Operation* op, mlir::Attribute value) const {
    if (auto named = llvm::dyn_cast<mlir::TypeAttr>(value)) {
      const mlir::Type type = Replaced(named.getValue(), from_, to_);
      return type && type != named.getValue() ? mlir::TypeAttr::get(type)
                                              : nullptr;
    }
    auto typed = llvm::dyn_cast<mlir::TypedAttr>(value);
    if (!typed || op->getNumOperands() > 0 ||
        (!op->hasTrait<mlir::OpTrait::ConstantLike>() &&
         !llvm::isa<mlir::ElementsAttr>(value))) {
      return nullptr;
    }
    const mlir::Type type = Replaced(typed.getType(), from_, to_);
    return type && type != typed.getType() && HasNumbers(type)
               ? Retyped(value, type)
               : nullptr;
  }

  mlir::Type from_;
  mlir::Type to_;
  bool possible_ = true;
  std::vector<std::pair<mlir::Value, mlir::Type>> values_;
};

void ReplaceTypes(FuzzerContext& context) {
  Random& random = context.random();
  mlir::OpOperand* use = context.RandomUse();
  if (!use || context.module().ops().size() > kMostOps) return;
  mlir::Operation* op = use->getOwner();
  mlir::Type from = op->getNumResults() && random.Percent(30)
                        ? op->getResult(0).getType()
                        : use->get().getType();
  if (random.Percent(30)) from = mlir::getElementTypeOrSelf(from);
  const mlir::Type to = DrawTypeNear(
      {*op->getContext(), context.module().spelling(), random}, from);
  if (!to) return;
  protos::ReplaceType message;
  message.set_from(context.Spell(from));
  message.set_to(context.Spell(to));
  context.Apply(message);
}

const Registration<ReplaceType> kReplaceType({
    .mode = Mode::kMutate,
    .summary =
        "Replaces a type throughout a small module: by another element, size, "
        "layout or encoding.",
    .pass = {.name = "replace-types", .run = ReplaceTypes, .chance = {0, 30}},
});

}  // namespace
}  // namespace morph::any_op
