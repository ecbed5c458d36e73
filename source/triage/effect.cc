#include "source/triage/effect.h"

#include <optional>
#include <vector>

#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "source/interpreter/interpreter.h"
#include "source/interpreter/machine/event_handler.h"

namespace morph {
namespace {

constexpr llvm::StringLiteral kOriginFile = "origin";

// Gives each op its position in the result as a location.
std::vector<mlir::Operation*> NumberOps(mlir::ModuleOp module) {
  std::vector<mlir::Operation*> ops;
  module.walk([&](mlir::Operation* op) {
    op->setLoc(mlir::FileLineColLoc::get(module.getContext(), kOriginFile,
                                         ops.size(), 0));
    ops.push_back(op);
  });
  return ops;
}

std::optional<size_t> OriginOf(mlir::Operation* op) {
  auto place = op->getLoc()->findInstanceOf<mlir::FileLineColLoc>();
  if (!place || place.getFilename() != kOriginFile) return std::nullopt;
  return place.getLine();
}

// Where and how often a pure op runs does not matter, unless it traps.
bool TouchesMemory(mlir::Operation* op) {
  return op->getNumRegions() == 0 && !llvm::isa<mlir::CallOpInterface>(op) &&
         !op->hasTrait<mlir::OpTrait::IsTerminator>() &&
         !mlir::isMemoryEffectFree(op) &&
         !mlir::hasSingleEffect<mlir::MemoryEffects::Allocate>(op);
}

// One run, in terms of the input's ops.
class Profile : public interpreter::EventHandler {
 public:
  Profile(mlir::ModuleOp module, llvm::ArrayRef<mlir::Operation*> origins,
          const interpreter::Limits& limits)
      : entered(origins.size()),
        runs(origins.size()),
        survives(origins.size()),
        origins_(origins) {
    module.walk([&](mlir::Operation* op) {
      if (const auto origin = Unchanged(op)) survives[*origin] = true;
    });
    interpreter::Interpret(module, {.limits = limits, .events = this})
        .IgnoreError();
  }

  bool WantsEveryOp() const override { return true; }

  bool OnOp(mlir::Operation* op, llvm::ArrayRef<interpreter::Value>) override {
    if (const auto origin = Unchanged(op)) {
      ++runs[*origin];
      entered[*origin] = true;
      if (TouchesMemory(op)) accesses.push_back(*origin);
    }
    return true;
  }

  // It sees an op that traps, too.
  bool OnJump(mlir::Block* block, llvm::ArrayRef<interpreter::Value>) override {
    Enter(*block);
    return true;
  }
  bool OnCall(mlir::Operation* function,
              llvm::ArrayRef<interpreter::Value>) override {
    Enter(function->getRegion(0).front());
    return true;
  }

  // By the op of the input.
  std::vector<bool> entered;
  std::vector<int64_t> runs;
  std::vector<bool> survives;
  // In the order in which they ran.
  std::vector<size_t> accesses;

 private:
  std::optional<size_t> Unchanged(mlir::Operation* op) const {
    const std::optional<size_t> origin = OriginOf(op);
    return origin && *origin < origins_.size() &&
                   origins_[*origin]->getName() == op->getName()
               ? origin
               : std::nullopt;
  }

  void Enter(mlir::Block& block) {
    if (!blocks_.insert(&block).second) return;
    for (mlir::Operation& op : block) {
      if (const auto origin = Unchanged(&op)) entered[*origin] = true;
    }
  }

  llvm::ArrayRef<mlir::Operation*> origins_;
  llvm::DenseSet<mlir::Block*> blocks_;
};

}  // namespace

llvm::ArrayRef<llvm::StringLiteral> NamesOf(Effect) {
  static constexpr llvm::StringLiteral kNames[] = {
      "",          "runs-dead-code", "repeats-ops",
      "skips-ops", "reorders-ops",   "computes-wrongly"};
  return kNames;
}

llvm::StringRef Describe(Effect effect) {
  static constexpr llvm::StringLiteral kPhrases[] = {
      "",
      "code runs that the input never reaches",
      "an op runs more often",
      "an op runs less often",
      "ops run in another order",
      "a value is computed wrongly"};
  return kPhrases[static_cast<size_t>(effect)];
}

Effect MeasureEffect(mlir::ModuleOp module, const Reference& reference,
                     const Checker& checker) {
  const OwnedModule input = module.clone();
  const std::vector<mlir::Operation*> ops = NumberOps(*input);
  const absl::StatusOr<OwnedModule> result =
      checker.Compile(*input, /*keep_locations=*/true);
  if (!result.ok()) return Effect::kUnknown;
  const Profile before(*input, ops, reference.limits());
  const Profile after(**result, ops, reference.limits_for_result());
  const auto any_op = [&](llvm::function_ref<bool(size_t)> test) {
    return llvm::any_of(llvm::seq(ops.size()), test);
  };
  const auto is_counted = [&](size_t i) {
    return after.survives[i] && TouchesMemory(ops[i]);
  };
  if (any_op([&](size_t i) {
        return !before.entered[i] && after.entered[i] &&
               !ops[i]->hasTrait<mlir::OpTrait::ConstantLike>() &&
               !ops[i]->hasTrait<mlir::OpTrait::IsTerminator>();
      })) {
    return Effect::kRunsDeadCode;
  }
  if (any_op([&](size_t i) {
        return is_counted(i) && after.runs[i] > before.runs[i];
      })) {
    return Effect::kRepeatsOps;
  }
  if (any_op([&](size_t i) {
        return is_counted(i) && after.runs[i] < before.runs[i];
      })) {
    return Effect::kSkipsOps;
  }
  return llvm::equal(llvm::make_filter_range(before.accesses, is_counted),
                     after.accesses)
             ? Effect::kComputesWrongly
             : Effect::kReordersOps;
}

}  // namespace morph
