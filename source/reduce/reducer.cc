#include "source/reduce/reducer.h"

#include <algorithm>
#include <climits>
#include <memory>
#include <optional>
#include <unordered_set>
#include <utility>
#include <vector>

#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Verifier.h"
#include "source/reduce/cut.h"
#include "source/reduce/measure.h"
#include "source/reduce/reductions.h"
#include "source/support/status.h"

namespace morph {
namespace {

using reduce::Cut;

struct Reduction {
  void (*visit)(mlir::Operation*, Cut&);
  // Whether the ops that a cut leaves unused go with it, or only the constants.
  bool sweeps = true;
};

// Each tier runs only when those before it have nothing left to give. Within a
// tier, what removes most for a test comes first.
const std::vector<std::vector<Reduction>>& Tiers() {
  static const auto* const tiers = new std::vector<std::vector<Reduction>>{
      {
          {reduce::DropUnusedSymbols},
          {reduce::DropPrints},
          {reduce::DropDeadCode},
          {reduce::FollowKnownBranches},
          {reduce::DropUnreachableBlocks},
          {reduce::MergeBlocks},
          {reduce::DropLoopsAndCalls},
          {reduce::ReplaceOpsByConstants},
          {reduce::DropOpsWithUnusedResults},
          {reduce::DropRegionResults},
          {reduce::DropFunctionResults},
          {reduce::DropFunctionArguments},
          {reduce::InlineCalls},
      },
      {
          {reduce::NarrowPrints},
          {reduce::ReplaceOpsByTheirRegions},
          {reduce::PickOneSuccessor},
          {reduce::DropBlockArguments},
          {reduce::ForwardOperands},
          {reduce::PrintEarlierValues},
          {reduce::InitialiseBuffersStatically},
          {reduce::ReuseEarlierValues},
          {reduce::ShrinkDimensions},
      },
      {
          {reduce::DropUnusedSymbols, /*sweeps=*/false},
          {reduce::DropOpsWithUnusedResults, /*sweeps=*/false},
          {reduce::DropFunctionResults, /*sweeps=*/false},
          {reduce::DropRegionResults, /*sweeps=*/false},
          {reduce::InlineCalls, /*sweeps=*/false},
          {reduce::ReplaceOpsByConstants, /*sweeps=*/false},
          {reduce::ForwardOperands, /*sweeps=*/false},
          {reduce::ReplaceOpsByArguments},
          {reduce::ReturnEarly},
          {reduce::ReplaceOpsByOnes},
          {reduce::DropFunctionBodies},
          {reduce::UnwrapModules},
          {reduce::DropAttributes},
          {reduce::SimplifyAffineMaps},
          {reduce::ShrinkLoopBounds},
          {reduce::ShrinkConstants},
      },
  };
  return *tiers;
}

// The cuts that a candidate makes, of those that a reduction offers. It grows
// while candidates succeed, and bisects towards the culprit when one fails.
struct Window {
  void Failed(int taken) {
    suspects = taken > 1 ? taken : 0;
    size = std::max(taken / 2, 1);
    if (taken == 1) ++begin;
  }

  // The cuts are gone from the list, so `begin` already names the next.
  void Succeeded(int taken) {
    suspects -= taken;
    size = suspects > 0 ? std::max(suspects / 2, 1) : 2 * taken;
  }

  int begin = 0;
  int size = INT_MAX;
  int suspects = 0;
};

struct Candidate {
  OwnedModule module;  // Null unless it is valid, smaller and new.
  reduce::Size size;
  uint64_t hash = 0;
  Window window;
  int taken = 0;
};

// Upstream verifiers and folders crash on some IR that only a reducer makes.
bool Survives(llvm::function_ref<void()> action) {
  llvm::CrashRecoveryContext::Enable();
  const bool survived = llvm::CrashRecoveryContext().RunSafely(action);
  llvm::CrashRecoveryContext::Disable();
  return survived;
}

// A few ops verify in forms that their parser rejects.
bool ReadsBack(mlir::ModuleOp module) {
  bool parsed = false;
  Survives([&] {
    parsed = ParseModule(PrintModule(module), "", *module.getContext()).ok();
  });
  return parsed;
}

class Reducer {
 public:
  Reducer(mlir::ModuleOp module, InterestingnessTest& test,
          const ReduceOptions& options)
      : test_(test),
        options_(options),
        best_(module.clone()),
        size_(reduce::SizeOf(module)),
        must_read_back_(ReadsBack(module)) {}

  ReduceResult Run() {
    absl::Status stopped = RunTiers();
    return {std::move(best_), tests_, std::move(stopped)};
  }

 private:
  absl::Status RunTiers() {
    for (size_t tier = 0; tier < Tiers().size();) {
      const reduce::Size before = size_;
      for (const Reduction& reduction : Tiers()[tier]) {
        MORPH_RETURN_IF_ERROR(Exhaust(reduction));
      }
      tier = size_ < before ? 0 : tier + 1;
    }
    return absl::OkStatus();
  }

  absl::Status Exhaust(const Reduction& reduction) {
    Window window;
    while (true) {
      std::vector<Candidate> batch = NextBatch(reduction, window);
      if (batch.empty()) return absl::OkStatus();
      std::vector<mlir::ModuleOp> modules;
      modules.reserve(batch.size());
      for (Candidate& candidate : batch) modules.push_back(*candidate.module);
      MORPH_ASSIGN_OR_RETURN(const std::vector<bool> answers,
                             test_.Test(modules));
      tests_ += std::ssize(batch);
      for (auto [candidate, interesting] : llvm::zip(batch, answers)) {
        if (!interesting ||
            (must_read_back_ && !ReadsBack(*candidate.module))) {
          rejected_.insert(candidate.hash);
          continue;
        }
        window = candidate.window;
        window.Succeeded(candidate.taken);
        MORPH_RETURN_IF_ERROR(Accept(candidate));
        break;
      }
    }
  }

  // The next candidates, each made as if those before it had failed.
  std::vector<Candidate> NextBatch(const Reduction& reduction, Window& window) {
    std::vector<Candidate> batch;
    while (std::ssize(batch) < test_.width()) {
      Candidate candidate = MakeCandidate(reduction, window);
      if (candidate.taken == 0) break;
      window.Failed(candidate.taken);
      if (candidate.module) batch.push_back(std::move(candidate));
    }
    return batch;
  }

  Candidate MakeCandidate(const Reduction& reduction, Window window) {
    mlir::IRMapping copies;
    OwnedModule module = llvm::cast<mlir::ModuleOp>(best_.get()->clone(copies));
    auto cut = std::make_unique<Cut>(
        *module, Cut::Choice{window.begin, window.size, reduction.sweeps},
        ObservationsOf(copies));
    const mlir::ScopedDiagnosticHandler quiet(module->getContext(),
                                              [](mlir::Diagnostic&) {});
    Candidate candidate = {.window = window};
    bool wanted = false;
    const bool survived = Survives([&] {
      if (!cut->Make(reduction.visit)) return;
      candidate.hash = reduce::HashOf(*module);
      if (rejected_.contains(candidate.hash)) return;
      candidate.size = reduce::SizeOf(*module);
      wanted = candidate.size < size_ && mlir::succeeded(mlir::verify(*module));
    });
    candidate.taken = cut->taken();
    if (!survived) {
      // They may be half changed, and so unsafe to destroy.
      llvm::BuryPointer(std::move(cut));
      llvm::BuryPointer(module.release().getOperation());
    }
    if (wanted) candidate.module = std::move(module);
    return candidate;
  }

  Observations ObservationsOf(const mlir::IRMapping& copies) {
    if (!observed_) {
      observed_ = options_.observe ? options_.observe(*best_) : Observations();
    }
    Observations copied;
    copied.telling_print = copies.lookupOrNull(observed_->telling_print);
    copied.telling_scalar = observed_->telling_scalar;
    copied.values.reserve(observed_->values.size());
    for (const auto& [value, held] : observed_->values) {
      copied.values[copies.lookupOrDefault(value)] = held;
    }
    return copied;
  }

  absl::Status Accept(Candidate& candidate) {
    best_ = std::move(candidate.module);
    size_ = candidate.size;
    observed_.reset();
    return options_.on_best ? options_.on_best(*best_) : absl::OkStatus();
  }

  InterestingnessTest& test_;
  const ReduceOptions& options_;
  OwnedModule best_;
  reduce::Size size_;
  bool must_read_back_;
  std::optional<Observations> observed_;
  std::unordered_set<uint64_t> rejected_;
  int tests_ = 0;
};

}  // namespace

ReduceResult Reduce(mlir::ModuleOp module, InterestingnessTest& test,
                    const ReduceOptions& options) {
  return Reducer(module, test, options).Run();
}

int CountOps(mlir::ModuleOp module) {
  int count = 0;
  module->walk([&](mlir::Operation*) { ++count; });
  return count;
}

}  // namespace morph
