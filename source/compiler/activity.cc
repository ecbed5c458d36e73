#include "source/compiler/activity.h"

#include <cstdint>
#include <string>

namespace morph {
namespace {

using mlir::tracing::Action;

// Of the ops that are walked in one run.
constexpr int64_t kMostVisits = 200'000;

// Addresses tell a change well enough, and are far faster than a fingerprint.
class ChangeDetector {
 public:
  explicit ChangeDetector(mlir::Operation* root) : root_(root) {}

  bool is_spent() const { return visits_ > kMostVisits; }

  uint64_t Hash() {
    hash_ = 0;
    Visit(root_);
    return hash_;
  }

 private:
  void Add(const void* pointer) {
    hash_ = (hash_ ^ reinterpret_cast<uintptr_t>(pointer)) * 0x9e3779b97f4a7c15;
  }

  void Visit(mlir::Operation* op) {
    ++visits_;
    Add(op);
    Add(op->getName().getAsOpaquePointer());
    Add(op->getRawDictionaryAttrs().getAsOpaquePointer());
    for (const mlir::Value operand : op->getOperands())
      Add(operand.getAsOpaquePointer());
    for (const mlir::Type type : op->getResultTypes())
      Add(type.getAsOpaquePointer());
    for (mlir::Region& region : op->getRegions()) {
      for (mlir::Block& block : region) {
        for (mlir::Operation& inner : block) Visit(&inner);
      }
    }
  }

  mlir::Operation* root_;
  uint64_t hash_ = 0;
  int64_t visits_ = 0;
};

// The greedy driver merges constants before its first action.
int64_t CountComputations(mlir::ModuleOp module) {
  int64_t count = 0;
  module.walk([&](mlir::Operation* op) {
    count += !op->hasTrait<mlir::OpTrait::ConstantLike>();
  });
  return count;
}

}  // namespace

std::string DebugNameOf(const Action& action) {
  std::string text;
  llvm::raw_string_ostream out(text);
  action.print(out);
  return llvm::StringRef(text).split("pattern: ").second.str();
}

llvm::StringRef RootOpOf(const Action& action) {
  if (action.getTag() != kPatternAction) return "";
  return llvm::cast<mlir::Operation*>(action.getContextIRUnits().front())
      ->getName()
      .getStringRef();
}

void WatchPatterns(mlir::ModuleOp module, Activity& activity,
                   llvm::function_ref<void()> run) {
  ChangeDetector detector(module);
  bool ran_greedy_driver = false;
  const int64_t computations = CountComputations(module);
  bool worked_before_it = false;
  mlir::MLIRContext* context = module.getContext();
  context->registerActionHandler(
      [&](llvm::function_ref<void()> perform, const Action& action) {
        if (action.getTag() == kGreedyAction &&
            !std::exchange(ran_greedy_driver, true))
          worked_before_it = CountComputations(module) != computations;
        if (action.getTag() != kPatternAction || detector.is_spent() ||
            (!activity.wants_every_pattern && !activity.fired.empty())) {
          return perform();
        }
        const llvm::StringRef op = RootOpOf(action);
        const uint64_t before = detector.Hash();
        perform();
        if (detector.Hash() != before) {
          activity.fired.push_back(
              {PatternName(DebugNameOf(action), op), op.str()});
        }
      });
  run();
  context->registerActionHandler({});
  activity.only_folded = ran_greedy_driver && !worked_before_it &&
                         activity.fired.empty() && !detector.is_spent();
}

}  // namespace morph
