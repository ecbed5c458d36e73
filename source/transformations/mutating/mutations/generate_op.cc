#include <optional>
#include <string>

#include "mlir/IR/Diagnostics.h"
#include "protos/mutations.pb.h"
#include "source/transformations/mutating/mutations/value_sources.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// An empty text is an empty dictionary. Null if it mentions a symbol.
mlir::DictionaryAttr ParseDictionary(const IndexedModule& module,
                                     const std::string& text) {
  auto dictionary = llvm::dyn_cast_or_null<mlir::DictionaryAttr>(
      module.spelling().ParseAttribute(text.empty() ? "{}" : text));
  const auto stop = [](mlir::SymbolRefAttr) {
    return mlir::WalkResult::interrupt();
  };
  return dictionary && !dictionary.walk(stop).wasInterrupted() ? dictionary
                                                               : nullptr;
}

// Precondition: `name` is a registered op without regions or successors that is
// no terminator; the operands are available at `before`; the types, properties
// and attributes parse, and mention no symbol. Its own verifier has the last
// word.
// Effect: the op is put before `before`.
class GenerateOp : public TransformationOf<protos::GenerateOp> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    mlir::MLIRContext* context = module.context();
    before_ = FindEditableOp(module, message().before());
    if (!before_) return false;
    context->getOrLoadDialect(
        llvm::StringRef(message().name()).split('.').first);
    const auto name =
        mlir::RegisteredOperationName::lookup(message().name(), context);
    if (!name || !name->hasTrait<mlir::OpTrait::ZeroRegions>() ||
        name->hasTrait<mlir::OpTrait::IsTerminator>()) {
      return false;
    }
    mlir::OperationState state(before_->getLoc(), *name);
    for (const Id id : message().operands()) {
      operands_.push_back(FindValueAt(module, id, before_));
    }
    for (const std::string& type : message().result_types()) {
      state.types.push_back(module.spelling().ParseType(type));
    }
    const auto properties = ParseDictionary(module, message().properties());
    const auto attributes = ParseDictionary(module, message().attributes());
    if (!properties || !attributes ||
        llvm::is_contained(operands_, mlir::Value()) ||
        llvm::is_contained(state.types, mlir::Type())) {
      return false;
    }
    state.operands = operands_;
    state.attributes = attributes;
    op_ = mlir::Operation::create(state);
    const mlir::ScopedDiagnosticHandler silence(context,
                                                [](mlir::Diagnostic&) {});
    return properties.empty() ||
           mlir::succeeded(op_->setPropertiesFromAttribute(
               properties, [&] { return mlir::emitError(state.location); }));
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(before_);
    editor.Insert(op_.release());
  }

 private:
  mlir::Operation* before_ = nullptr;
  llvm::SmallVector<mlir::Value, 4> operands_;
  // Built outside the module, since only that shows whether the properties fit.
  mlir::OwningOpRef<mlir::Operation*> op_;
};

void GenerateOps(FuzzerContext& context) {
  if (mlir::Operation* before = context.RandomOp()) {
    GenerateValue(context, before, RandomLearnedType(context));
  }
}

const Registration<GenerateOp> kGenerateOp({
    .mode = Mode::kMutate,
    .summary = "Adds an op like one in the module or in a donor, on other "
               "operands.",
    .pass = {.name = "generate-ops",
             .run = GenerateOps,
             .chance = {0, 20},
             .recommends = {"replace-uses"}},
});

}  // namespace
}  // namespace morph
