#include "protos/any_op.pb.h"
#include "source/ir/surroundings.h"
#include "source/transformations/mutating/any_op/candidates.h"
#include "source/transformations/support/sites.h"

namespace morph::any_op {
namespace {

// Other ops, or the op's own accessors, rely on these.
bool IsStructural(llvm::StringRef name, mlir::Attribute value) {
  const auto stop = [](mlir::SymbolRefAttr) {
    return mlir::WalkResult::interrupt();
  };
  return name.starts_with("sym_") || name == "function_type" ||
         name.contains_insensitive("segment") ||
         (value && value.walk(stop).wasInterrupted());
}

// What an op of this kind holds once it is given the value, or else by default.
// It drops a value of another class, and its accessors count on a default.
mlir::Attribute AsStored(mlir::Operation* op, mlir::StringAttr name,
                         mlir::Attribute value) {
  const mlir::OwningOpRef<mlir::Operation*> blank = mlir::Operation::create(
      mlir::OperationState(op->getLoc(), op->getName()));
  if (value) blank.get()->setAttr(name, value);
  return blank.get()->getAttr(name);
}

// Precondition: the op is editable and has an attribute of this name by its
// definition, which neither names a symbol nor lays out operands; the value
// parses, and is of its class. The verifier has the last word.
// Effect: the attribute gets the value, or else its default, or is removed.
class ChangeAttribute : public TransformationOf<protos::ChangeAttribute> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    op_ = FindEditableOp(module, message().op());
    value_ = module.spelling().ParseAttribute(message().value());
    if (!op_ || (!value_ && !message().value().empty())) return false;
    name_ = mlir::StringAttr::get(module.context(), message().name());
    if (!llvm::is_contained(op_->getName().getAttributeNames(), name_))
      return false;
    const mlir::Attribute stored = AsStored(op_, name_, value_);
    if (value_ && stored != value_) return false;
    value_ = stored;
    return op_->getAttr(name_) != value_ && !IsStructural(name_, value_) &&
           !IsStructural(name_, op_->getAttr(name_));
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Modify(op_, [&] {
      if (value_) {
        op_->setAttr(name_, value_);
      } else {
        op_->removeAttr(name_);
      }
    });
  }

 private:
  mlir::Operation* op_ = nullptr;
  mlir::StringAttr name_;
  mlir::Attribute value_;
};

void ChangeAttributes(FuzzerContext& context) {
  Random& random = context.random();
  // Constants have a pass of their own, and would be most of the choices.
  mlir::Operation* op = context.RandomOp([&](mlir::Operation* candidate) {
    return candidate->isRegistered() &&
           !candidate->getName().getAttributeNames().empty() &&
           (candidate->getNumOperands() > 0 || random.Percent(25));
  });
  if (!op || DefinitionOf(*op->getRegisteredInfo()).attributes.empty()) return;
  const AttributeSlot slot =
      random.Pick(DefinitionOf(*op->getRegisteredInfo()).attributes);
  const Drawer drawer = {*op->getContext(), context.module().spelling(),
                         random};
  const mlir::Attribute old = op->getAttr(slot.name);
  protos::ChangeAttribute message;
  message.set_op(context.IdOf(op));
  message.set_name(slot.name);
  if (!old || slot.required || random.Percent(80)) {
    mlir::Attribute value =
        old && (slot.cases.empty() || llvm::isa<mlir::ArrayAttr>(old))
            ? DrawAttributeNear(drawer, old)
            : nullptr;
    if (!value) {
      value = DrawAttribute(
          drawer, *op->getRegisteredInfo(), slot,
          op->getNumResults() ? op->getResult(0).getType() : nullptr);
    }
    if (!value) return;
    message.set_value(context.Spell(value));
  }
  context.Apply(message);
}

const Registration<ChangeAttribute> kChangeAttribute({
    .mode = Mode::kMutate,
    .summary = "Sets, changes or removes an attribute of any op.",
    .pass = {.name = "change-attributes",
             .run = ChangeAttributes,
             .chance = {0, 40}},
});

}  // namespace
}  // namespace morph::any_op
