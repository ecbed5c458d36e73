#include "source/transformations/mutating/unknown_op/examples.h"

#include "mlir/Transforms/RegionUtils.h"
#include "source/engine/registry.h"
#include "source/ir/availability.h"

namespace morph::unknown_op {

Examples::Examples(FuzzerContext& context) {
  constexpr size_t kDonorsPerRun = 4;
  std::vector<mlir::ModuleOp> modules = context.options().donors;
  context.random().Shuffle(modules);
  modules.resize(std::min(modules.size(), kDonorsPerRun));
  modules.push_back(context.original());
  for (mlir::ModuleOp module : modules)
    module.walk([&](mlir::Operation* op) { Note(op); });
}

Examples::Examples(mlir::ModuleOp module) {
  module.walk([&](mlir::Operation* op) { Note(op); });
}

void Examples::Note(mlir::Operation* op) {
  if (op->isRegistered()) return;
  Kind& kind = kinds_[op->getName()];
  kind.ops.push_back(op);
  kind.is_always_last &= !op->getNextNode();
  if (!kind.captures)
    mlir::visitUsedValuesDefinedAbove(
        op->getRegions(), [&](mlir::OpOperand*) { kind.captures = true; });
}

mlir::Operation* Examples::Draw(Random& random) const {
  return kinds_.empty()
             ? nullptr
             : random.Pick(
                   kinds_.begin()[random.Below(kinds_.size())].second.ops);
}

mlir::Operation* Examples::DrawLike(mlir::Operation* op, Random& random) const {
  const auto* const kind = kinds_.find(op->getName());
  return kind == kinds_.end() ? op : random.Pick(kind->second.ops);
}

bool Examples::IsTerminator(mlir::Operation* op) const {
  const auto* const kind = kinds_.find(op->getName());
  if (kind == kinds_.end())
    return op->mightHaveTrait<mlir::OpTrait::IsTerminator>();
  return op->getNumSuccessors() > 0 ||
         (kind->second.is_always_last && op->getNumResults() == 0);
}

bool Examples::IsIsolated(mlir::Operation* op) const {
  const auto* const kind = kinds_.find(op->getName());
  return kind == kinds_.end()
             ? op->mightHaveTrait<mlir::OpTrait::IsIsolatedFromAbove>()
             : !kind->second.captures;
}

bool Examples::IsMovable(mlir::Operation* op) const {
  return !IsTerminator(op) && !SymbolNameOf(op);
}

std::vector<mlir::Value> Examples::ValuesBefore(mlir::Operation* point) const {
  constexpr int kOpsPerBlock = 60;
  std::vector<mlir::Value> values;
  const auto add = [&](mlir::Block* block, mlir::Operation* after) {
    llvm::append_range(values, block->getArguments());
    mlir::Operation* op = after->getPrevNode();
    for (int left = kOpsPerBlock; op && left > 0;
         --left, op = op->getPrevNode())
      llvm::append_range(values, op->getResults());
  };
  for (; point->getBlock(); point = point->getParentOp()) {
    add(point->getBlock(), point);
    mlir::Block& entry = point->getParentRegion()->front();
    if (&entry != point->getBlock() && !entry.empty())
      add(&entry, &entry.back());
    if (IsIsolated(point->getParentOp())) break;
  }
  return values;
}

std::vector<std::string> PassNames() {
  std::vector<std::string> names;
  for (const auto& [name, kind] : KindsByPass()) {
    if (llvm::StringRef(kind->prototype->GetDescriptor()->file()->name())
            .ends_with("/unknown_op.proto"))
      names.push_back(name);
  }
  return names;
}

mlir::StringAttr SymbolNameOf(mlir::Operation* op) {
  return op->getAttrOfType<mlir::StringAttr>("sym_name");
}

mlir::Operation* RandomUnknownOp(FuzzerContext& context) {
  if (!context.module().context()->allowsUnregisteredDialects()) return nullptr;
  return context.RandomOp(
      [](mlir::Operation* op) { return !op->isRegistered(); });
}

bool MayBeAvailable(const IndexedModule& module, mlir::Value value,
                    mlir::Operation* point) {
  if (!value) return false;
  while (point && point->getParentRegion() != value.getParentRegion()) {
    point = point->getParentOp();
    if (point && point->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>())
      return false;
  }
  return point && IsAvailable(module, value, point);
}

}  // namespace morph::unknown_op
