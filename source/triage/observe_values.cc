#include "source/triage/observe_values.h"

#include <utility>

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "source/interpreter/interpreter.h"
#include "source/interpreter/machine/event_handler.h"

namespace morph {
namespace {

mlir::TypedAttr AsAttribute(const interpreter::Value& value, mlir::Type type) {
  constexpr size_t kMostElements = 1024;
  if (value.is_scalar()) {
    if (value.is_poison()) return {};
    if (auto real = llvm::dyn_cast<mlir::FloatType>(type)) {
      return mlir::FloatAttr::get(type,
                                  value.ToFloat(real.getFloatSemantics()));
    }
    if (!type.isIntOrIndex()) return {};
    return mlir::IntegerAttr::get(type, value.ToInteger());
  }
  if (!llvm::isa<mlir::VectorType, mlir::RankedTensorType>(type)) return {};
  auto shaped = llvm::cast<mlir::ShapedType>(type);
  if (value.elements().empty() || value.elements().size() > kMostElements ||
      value.shape() != shaped.getShape()) {
    return {};
  }
  llvm::SmallVector<mlir::Attribute> elements;
  for (const interpreter::Value& element : value.elements()) {
    if (!element.is_scalar()) return {};
    elements.push_back(AsAttribute(element, shaped.getElementType()));
    if (!elements.back()) return {};
  }
  return mlir::DenseElementsAttr::get(shaped, elements);
}

class ValueWatcher : public interpreter::EventHandler {
 public:
  explicit ValueWatcher(int64_t telling_scalar) : to_go_(telling_scalar) {}

  bool WantsEveryOp() const override { return true; }

  bool OnOp(mlir::Operation* op,
            llvm::ArrayRef<interpreter::Value> results) override {
    in_this_print_ = 0;
    return Note(op->getResults(), results);
  }

  bool OnJump(mlir::Block* block,
              llvm::ArrayRef<interpreter::Value> arguments) override {
    return Note(block->getArguments(), arguments);
  }

  bool OnPrint(mlir::Operation* op, const interpreter::Value& /*scalar*/,
               const llvm::fltSemantics* /*format*/) override {
    if (to_go_-- == 0) {
      observed_.telling_print = op;
      observed_.telling_scalar = in_this_print_;
    }
    ++in_this_print_;
    return true;
  }

  Observations Take() { return std::move(observed_); }

 private:
  bool Note(mlir::ValueRange names, llvm::ArrayRef<interpreter::Value> values) {
    for (const auto [name, value] : llvm::zip(names, values)) {
      const auto [entry, is_first] = observed_.values.try_emplace(name);
      if (is_first) entry->second = AsAttribute(value, name.getType());
    }
    return true;
  }

  Observations observed_;
  int64_t to_go_;
  int64_t in_this_print_ = 0;
};

}  // namespace

Observations ObserveValues(mlir::ModuleOp module, int64_t telling_scalar) {
  ValueWatcher watcher(telling_scalar);
  // A module that cannot run gives no hints, which is no error.
  interpreter::Interpret(
      module, {.limits = {.max_steps = 1'000'000}, .events = &watcher})
      .IgnoreError();
  return watcher.Take();
}

}  // namespace morph
