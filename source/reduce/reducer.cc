#include "source/reduce/reducer.h"

#include <algorithm>
#include <climits>
#include <memory>
#include <optional>
#include <unordered_set>
#include <utility>
#include <vector>

#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/FormatVariadic.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/IRMapping.h"
#include "source/ir/crash_recovery.h"
#include "source/reduce/cut.h"
#include "source/reduce/measure.h"
#include "source/reduce/reductions.h"
#include "source/support/status.h"

namespace morph {
namespace {

using reduce::Cut;

struct Reduction {
  llvm::StringRef name;
  void (*visit)(mlir::Operation*, Cut&);
  // Whether the ops that a cut leaves unused go with it, or only the constants.
  bool sweeps = true;
};

// Each tier runs only when those before it have nothing left to give. Within a
// tier, what removes most for a test comes first.
const std::vector<std::vector<Reduction>>& Tiers() {
  static const auto* const tiers = new std::vector<std::vector<Reduction>>{
      {
          {"drop-unused-symbols", reduce::DropUnusedSymbols},
          {"drop-prints", reduce::DropPrints},
          {"drop-dead-code", reduce::DropDeadCode},
          {"follow-known-branches", reduce::FollowKnownBranches},
          {"drop-unreachable-blocks", reduce::DropUnreachableBlocks},
          {"merge-blocks", reduce::MergeBlocks},
          {"drop-loops-and-calls", reduce::DropLoopsAndCalls},
          {"replace-ops-by-constants", reduce::ReplaceOpsByConstants},
          {"drop-ops-with-unused-results", reduce::DropOpsWithUnusedResults},
          {"drop-region-results", reduce::DropRegionResults},
          {"drop-function-results", reduce::DropFunctionResults},
          {"drop-function-arguments", reduce::DropFunctionArguments},
          {"inline-calls", reduce::InlineCalls},
      },
      {
          {"narrow-prints", reduce::NarrowPrints},
          {"replace-ops-by-their-regions", reduce::ReplaceOpsByTheirRegions},
          {"pick-one-successor", reduce::PickOneSuccessor},
          {"drop-block-arguments", reduce::DropBlockArguments},
          {"forward-operands", reduce::ForwardOperands},
          {"print-earlier-values", reduce::PrintEarlierValues},
          {"initialise-buffers-statically",
           reduce::InitialiseBuffersStatically},
          {"reuse-earlier-values", reduce::ReuseEarlierValues},
          {"shrink-dimensions", reduce::ShrinkDimensions},
      },
      {
          {"drop-unused-symbols", reduce::DropUnusedSymbols, /*sweeps=*/false},
          {"drop-ops-with-unused-results", reduce::DropOpsWithUnusedResults,
           /*sweeps=*/false},
          {"drop-function-results", reduce::DropFunctionResults,
           /*sweeps=*/false},
          {"drop-region-results", reduce::DropRegionResults, /*sweeps=*/false},
          {"inline-calls", reduce::InlineCalls, /*sweeps=*/false},
          {"replace-ops-by-constants", reduce::ReplaceOpsByConstants,
           /*sweeps=*/false},
          {"forward-operands", reduce::ForwardOperands, /*sweeps=*/false},
          {"replace-ops-by-arguments", reduce::ReplaceOpsByArguments},
          {"return-early", reduce::ReturnEarly},
          {"replace-ops-by-ones", reduce::ReplaceOpsByOnes},
          {"drop-function-bodies", reduce::DropFunctionBodies},
          {"unwrap-modules", reduce::UnwrapModules},
          {"drop-attributes", reduce::DropAttributes},
          {"simplify-affine-maps", reduce::SimplifyAffineMaps},
          {"shrink-loop-bounds", reduce::ShrinkLoopBounds},
          {"shrink-constants", reduce::ShrinkConstants},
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
        const bool kept =
            interesting && (!must_read_back_ || ReadsBack(*candidate.module));
        Trace(reduction, candidate, kept);
        if (!kept) {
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

  void Trace(const Reduction& reduction, const Candidate& candidate,
             bool kept) const {
    if (!options_.trace) return;
    *options_.trace << llvm::formatv(
        "{0} {1}: {2} at once, leaving {3} ops\n", kept ? "kept" : "refused",
        reduction.name, candidate.taken, CountOps(*candidate.module));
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
    const CrashRecoveryScope recovery;
    // Upstream folders crash on some IR that only a reducer makes.
    const bool survived = Survives([&] {
      if (!cut->Make(reduction.visit)) return;
      candidate.hash = reduce::HashOf(*module);
      if (rejected_.contains(candidate.hash)) return;
      candidate.size = reduce::SizeOf(*module);
      wanted = candidate.size < size_;
    });
    candidate.taken = cut->taken();
    if (!survived) {
      // They may be half changed, and so unsafe to destroy.
      llvm::BuryPointer(std::move(cut));
      llvm::BuryPointer(module.release().getOperation());
    }
    if (wanted && VerifiesSafely(*module)) candidate.module = std::move(module);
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

int CountOps(mlir::Operation* root) {
  int count = 0;
  root->walk([&](mlir::Operation*) { ++count; });
  return count;
}

}  // namespace morph
