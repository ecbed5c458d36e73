#include "protos/unknown_op.pb.h"
#include "source/engine/registry.h"
#include "source/engine/transformation.h"
#include "source/transformations/mutating/any_op/candidates.h"
#include "source/transformations/mutating/unknown_op/examples.h"
#include "source/transformations/support/sites.h"

namespace morph::unknown_op {
namespace {

mlir::DictionaryAttr PropertiesOf(mlir::Operation* op) {
  return llvm::dyn_cast_if_present<mlir::DictionaryAttr>(
      op->getPropertiesAsAttribute());
}

// Precondition: the op is unknown and editable; the property neither names it
// nor lays out its operands; the value parses, and is new. Effect: the property
// gets the value, or is removed.
class ChangeUnknownProperty
    : public TransformationOf<protos::ChangeUnknownProperty> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    op_ = FindEditableOp(module, message().op());
    const llvm::StringRef name = message().name();
    const mlir::Attribute value =
        module.spelling().ParseAttribute(message().value());
    if (!op_ || op_->isRegistered() || name.empty() || name == "sym_name" ||
        name.contains_insensitive("segment") ||
        (!value && !message().value().empty()))
      return false;
    mlir::NamedAttrList properties(PropertiesOf(op_));
    if (properties.get(name) == value) return false;
    if (value) {
      properties.set(name, value);
    } else {
      properties.erase(name);
    }
    if (!properties.empty())
      properties_ = properties.getDictionary(module.context());
    return true;
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Modify(op_, [&] {
      *op_->getPropertiesStorage().as<mlir::Attribute*>() = properties_;
    });
  }

 private:
  mlir::Operation* op_ = nullptr;
  mlir::DictionaryAttr properties_;
};

void ChangeUnknownProperties(FuzzerContext& context) {
  Random& random = context.random();
  mlir::Operation* op = RandomUnknownOp(context);
  if (!op) return;
  const mlir::DictionaryAttr seen =
      PropertiesOf(context.State<Examples>().DrawLike(op, random));
  if (!seen || seen.empty()) return;
  const mlir::NamedAttribute property = random.Pick(seen.getValue());
  protos::ChangeUnknownProperty message;
  message.set_op(context.IdOf(op));
  message.set_name(property.getName().str());
  const char* change = " is removed";
  if (random.Percent(80)) {
    const mlir::Attribute near =
        random.Coin()
            ? any_op::DrawAttributeNear(
                  {*op->getContext(), context.module().spelling(), random},
                  property.getValue())
            : nullptr;
    message.set_value(context.Spell(near ? near : property.getValue()));
    change = near ? " gets a new value" : " gets a seen value";
  }
  context.ApplyGuess(
      op->getName().getStringRef() + " " + message.name() + change, message);
}

const Registration<ChangeUnknownProperty> kChangeUnknownProperty({
    .mode = Mode::kMutate,
    .summary = "Removes a property of an unknown op, or gives it a value like "
               "one that a seed has.",
    .pass = {.name = "change-unknown-properties",
             .run = ChangeUnknownProperties},
});

}  // namespace
}  // namespace morph::unknown_op
