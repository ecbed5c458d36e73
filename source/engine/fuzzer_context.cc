#include "source/engine/fuzzer_context.h"

#include <algorithm>

#include "source/ir/availability.h"
#include "source/ir/schedule.h"
#include "source/ir/surroundings.h"

namespace morph {
namespace {

constexpr int kTries = 8;
constexpr int kNearbyWindow = 12;

bool IsOfProgram(const IndexedModule& module, mlir::Operation* op) {
  return IsEditable(module, op) && !IsPartOfSchedule(op);
}

// Pools hold older ops first. Leaning towards those keeps steps on the seed's
// own code, and chains of dependent steps short.
mlir::Operation* PickOlder(Random& random,
                           llvm::ArrayRef<mlir::Operation*> pool) {
  return pool[random.Below(1 + random.Below(pool.size()))];
}

}  // namespace

FuzzerContext::FuzzerContext(Original& original, const FuzzerOptions& options,
                             llvm::ArrayRef<Checking> checking)
    : original_(original),
      options_(options),
      checking_(checking),
      variant_(original, Checking::kTouched),
      random_(options.seed) {
  for (const Step& step : options.first_steps) {
    if (VariantForNextStep().Apply(step) == Outcome::kApplied) {
      steps_.push_back(step);
    }
    last_serial_ = std::max(last_serial_, step.serial);
  }
  most_steps_ = steps_.size() + options.transformations;
}

Variant& FuzzerContext::VariantForNextStep() {
  const size_t position = steps_.size();
  variant_.set_checking(position < checking_.size() ? checking_[position]
                                                    : Checking::kTouched);
  return variant_;
}

Applied FuzzerContext::ApplyShared(
    std::shared_ptr<const google::protobuf::Message> message) {
  if (!HasRoom()) return {};
  Step step = {.serial = last_serial_ + 1, .message = std::move(message)};
  const Outcome outcome =
      VariantForNextStep().Apply(step, nullptr, [&](mlir::Operation* op) {
        return MayAdd(op->getName().getDialectNamespace());
      });
  if (outcome == Outcome::kInapplicable) return {};
  KindCounts& counts = counts_[&KindOf(*step.message)];
  if (outcome == Outcome::kRolledBack) {
    ++counts.rolled_back;
    return {};
  }
  ++counts.applied;
  ++last_serial_;
  steps_.push_back(std::move(step));
  return {.ok = true, .value = module().product()};
}

bool FuzzerContext::MayAdd(llvm::StringRef dialect) const {
  return !llvm::is_contained(options_.excluded_dialects, dialect) &&
         (options_.dialects.empty() ||
          llvm::is_contained(options_.dialects, dialect));
}

mlir::Operation* FuzzerContext::RandomOp(
    llvm::function_ref<bool(mlir::Operation*)> wanted) {
  for (int i = 0; i < kTries; ++i) {
    mlir::Operation* op = random_.Coin() ? random_.Pick(module().ops())
                                         : PickOlder(random_, module().ops());
    if (op->getBlock() && (!wanted || wanted(op)) &&
        IsOfProgram(module(), op)) {
      return op;
    }
  }
  return nullptr;
}

mlir::Operation* FuzzerContext::RandomOpNamed(
    llvm::ArrayRef<llvm::StringRef> names) {
  llvm::SmallVector<llvm::ArrayRef<mlir::Operation*>, 16> pools;
  for (const llvm::StringRef name : names) {
    if (const auto pool = module().OpsNamed(name); !pool.empty()) {
      pools.push_back(pool);
    }
  }
  if (pools.empty()) return nullptr;
  // By name first, so that a rare op is not drowned by a common one.
  mlir::Operation* op = PickOlder(random_, random_.Pick(pools));
  return IsOfProgram(module(), op) ? op : nullptr;
}

mlir::OpOperand* FuzzerContext::RandomUse() {
  mlir::Operation* op =
      RandomOp([](mlir::Operation* op) { return op->getNumOperands() > 0; });
  return op ? &op->getOpOperand(random_.Below(op->getNumOperands())) : nullptr;
}

mlir::Value FuzzerContext::RandomValue(
    mlir::Operation* point, llvm::function_ref<bool(mlir::Value)> wanted) {
  llvm::SmallVector<mlir::Value, 64> nearby;
  VisitNearbyValues(module(), point, kNearbyWindow,
                    [&](mlir::Value value) { nearby.push_back(value); });
  while (!nearby.empty()) {
    std::swap(nearby[random_.Below(nearby.size())], nearby.back());
    if (const mlir::Value value = nearby.pop_back_val(); wanted(value)) {
      return value;
    }
  }
  return nullptr;
}

}  // namespace morph
