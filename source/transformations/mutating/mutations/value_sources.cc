#include "source/transformations/mutating/mutations/value_sources.h"

#include <string>
#include <vector>

#include "llvm/ADT/MapVector.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "protos/mutations.pb.h"
#include "source/ir/affine_rules.h"
#include "source/ir/surroundings.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr int kDonorsPerRun = 8;
constexpr int kExamplesPerName = 3;
constexpr int kDeepestGeneration = 3;
constexpr int kChanceToReuseValue = 80;

// Which ops give which types.
class LearnedOps {
 public:
  explicit LearnedOps(FuzzerContext& context) {
    Learn(context.original());
    auto donors = context.options().donors;
    context.random().Shuffle(donors);
    for (auto donor : llvm::ArrayRef(donors).take_front(kDonorsPerRun)) {
      Learn(donor);
    }
  }

  llvm::ArrayRef<mlir::OpResult> Giving(mlir::Type type) const {
    const auto* found = examples_.find(type);
    if (found == examples_.end()) return {};
    return found->second;
  }

  mlir::Type RandomType(Random& random) const {
    return examples_.empty() ? nullptr : random.Pick(examples_).first;
  }

 private:
  void Learn(mlir::ModuleOp module) {
    module.walk([&](mlir::Operation* op) {
      if (op->getNumRegions() || !op->isRegistered() || NeedsItsParent(op) ||
          llvm::isa<mlir::CallOpInterface, mlir::SymbolUserOpInterface>(op)) {
        return;
      }
      for (const mlir::OpResult result : op->getResults()) {
        if (++seen_[{op->getName(), result.getType()}] <= kExamplesPerName) {
          examples_[result.getType()].push_back(result);
        }
      }
    });
  }

  llvm::MapVector<mlir::Type, std::vector<mlir::OpResult>> examples_;
  llvm::DenseMap<std::pair<mlir::OperationName, mlir::Type>, int> seen_;
};

mlir::Value GenerateConstant(FuzzerContext& context, mlir::Operation* point,
                             mlir::Type type) {
  const Vocabulary vocabulary = Vocabulary::At(point);
  if (!vocabulary.HasConstants(type)) return nullptr;
  protos::GenerateOp message;
  message.set_before(context.IdOf(point));
  message.set_name(vocabulary.constant_name().str());
  message.add_result_types(context.Spell(type));
  const mlir::Attribute value = RandomConstant(context.random(), type);
  message.set_properties("{value = " + context.Spell(value) + "}");
  return context.Apply(message).value;
}

mlir::Value Generate(FuzzerContext& context, mlir::Operation* point,
                     mlir::Type type, int depth);

mlir::Value FindOrGenerate(FuzzerContext& context, mlir::Operation* point,
                           mlir::Type type,
                           llvm::function_ref<bool(mlir::Value)> wanted,
                           int depth) {
  const mlir::Value found = context.RandomValue(point, [&](mlir::Value value) {
    return value.getType() == type && (!wanted || wanted(value));
  });
  if (found && context.random().Percent(kChanceToReuseValue)) return found;
  const mlir::Value made = Generate(context, point, type, depth);
  return made && (!wanted || wanted(made)) ? made : found;
}

mlir::Value Generate(FuzzerContext& context, mlir::Operation* point,
                     mlir::Type type, int depth) {
  const auto examples = context.State<LearnedOps>().Giving(type);
  if (examples.empty() || depth >= kDeepestGeneration ||
      context.random().Percent(20)) {
    const mlir::Value constant = GenerateConstant(context, point, type);
    if (constant || examples.empty() || depth >= kDeepestGeneration) {
      return constant;
    }
  }
  const mlir::OpResult example = context.random().Pick(examples);
  mlir::Operation* model = example.getOwner();
  if (!context.MayAdd(model->getName().getDialectNamespace())) return nullptr;
  protos::GenerateOp message;
  for (mlir::OpOperand& use : model->getOpOperands()) {
    const mlir::Value operand = FindOrGenerate(
        context, point, use.get().getType(),
        [&](mlir::Value value) {
          return !IsAffineIndex(use) || IsAffineSymbolAt(value, point) ||
                 (IsAffineDimensionAt(value, point) &&
                  !IsAffineSymbolAt(use.get(), model));
        },
        depth + 1);
    if (!operand) return nullptr;
    message.add_operands(context.IdOf(operand));
  }
  message.set_before(context.IdOf(point));
  message.set_name(model->getName().getStringRef().str());
  for (const mlir::Type result : model->getResultTypes()) {
    message.add_result_types(context.Spell(result));
  }
  if (const mlir::Attribute properties = model->getPropertiesAsAttribute()) {
    message.set_properties(context.Spell(properties));
  }
  if (const auto attributes = model->getRawDictionaryAttrs();
      !attributes.empty()) {
    message.set_attributes(context.Spell(mlir::Attribute(attributes)));
  }
  const Applied applied = context.Apply(message);
  return applied ? applied.value.getDefiningOp()->getResult(
                       example.getResultNumber())
                 : mlir::Value();
}

}  // namespace

mlir::Value GenerateValue(FuzzerContext& context, mlir::Operation* point,
                          mlir::Type type) {
  return Generate(context, point, type, 0);
}

mlir::Value FindOrGenerateValue(FuzzerContext& context, mlir::Operation* point,
                                mlir::Type type,
                                llvm::function_ref<bool(mlir::Value)> wanted) {
  return FindOrGenerate(context, point, type, wanted, 0);
}

mlir::Type RandomLearnedType(FuzzerContext& context) {
  const mlir::Type type =
      context.State<LearnedOps>().RandomType(context.random());
  return type ? type
              : RandomScalarType(context.random(), context.module().context());
}

}  // namespace morph
