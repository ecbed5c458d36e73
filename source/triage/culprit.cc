#include "source/triage/culprit.h"

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "llvm/ADT/MapVector.h"
#include "source/process/shared_memory.h"
#include "source/support/bisect.h"
#include "source/support/json_fields.h"
#include "source/support/status.h"
#include "source/triage/faulty_folder.h"
#include "source/triage/hidden_ops.h"
#include "source/triage/scaffolding.h"

namespace morph {
namespace {

using Kind = Verdict::Kind;

// The module at some point of the pass.
struct Stage {
  // Null if it does not verify, or could not be had.
  OwnedModule module;
  std::string text;
  Verdict verdict;
};

// Looks into a checker with one pass.
class CulpritFinder {
 public:
  CulpritFinder(mlir::ModuleOp input, const Reference& reference,
                const Checker& checker, const Verdict& verdict)
      : input_(input),
        reference_(reference),
        checker_(checker),
        verdict_(verdict),
        log_(checker.compiler().LogRewrites(checker.JobFor(input))) {}

  Culprit Find() {
    if (verdict_.kind == Kind::kHang) return Stuck();
    if (verdict_.kind == Kind::kCrash && !verdict_.crashed_in_verifier) {
      return Running();
    }
    Culprit culprit = FirstWrong();
    culprit.in_conversion = llvm::any_of(
        log_.rewrites(),
        [](const Rewrite& rewrite) { return rewrite.in_conversion; });
    return culprit;
  }

 private:
  // In an endless cycle of rewrites, any of them may be running at the end.
  Culprit Stuck() const {
    constexpr size_t kMostRewritesOutsideCycle = 2000;
    return log_.rewrites().size() > kMostRewritesOutsideCycle ? Culprit()
                                                              : Running();
  }

  Culprit Running() const {
    const std::optional<Rewrite> rewrite = log_.Unfinished();
    if (Culprit folder = CrashingFolder(input_, verdict_, checker_);
        !folder.pattern.empty() || !rewrite) {
      return folder;
    }
    return {.pattern = rewrite->pattern, .op = rewrite->op};
  }

  // Only a tool can verify the ops that only it knows.
  bool IsRefusedByCompiler(mlir::ModuleOp module) const {
    if (verdict_.kind == Kind::kWrongCode ||
        !checker_.context().allowsUnregisteredDialects())
      return false;
    const absl::StatusOr<Compilation> run =
        checker_.compiler().Compile({module, {}, checker_.options().limits()});
    return run.ok() && !run->module;
  }

  Stage StageAt(Moment moment) const {
    Stage stage = {.text = checker_.compiler()
                               .IrAt(checker_.JobFor(input_), moment)
                               .value_or("")};
    absl::StatusOr<OwnedModule> module =
        stage.text.empty() ? Error("")
                           : ParseModule(stage.text, "ir", checker_.context());
    if (!module.ok() || IsRefusedByCompiler(**module)) {
      stage.verdict.kind = Kind::kInvalidIr;
      return stage;
    }
    stage.module = *std::move(module);
    stage.text = checker_.compiler().Print(*stage.module);
    if (verdict_.kind == Kind::kWrongCode) {
      stage.verdict = checker_.Judge(input_, reference_, *stage.module);
    }
    return stage;
  }

  bool IsWrong(const Stage& stage) const {
    return stage.verdict.kind == (verdict_.kind == Kind::kWrongCode
                                      ? Kind::kWrongCode
                                      : Kind::kInvalidIr);
  }

  // Bisects for the two moments between which the module goes wrong.
  Culprit FirstWrong() const {
    const std::vector<Rewrite>& rewrites = log_.rewrites();
    // The first and the last stand for the start and the end of the pass.
    std::vector<Moment> moments = {{}};
    for (const auto [index, rewrite] : llvm::enumerate(rewrites)) {
      if (rewrite.nested || rewrite.in_conversion) continue;
      moments.insert(moments.end(), {{index, false}, {index, true}});
    }
    moments.push_back({rewrites.size(), false});

    Stage right = {.module = mlir::ModuleOp(input_).clone(),
                   .text = checker_.compiler().Print(input_)};
    Stage wrong = {.text = verdict_.ir_after, .verdict = verdict_};
    const size_t first = FirstThatHolds(0, moments.size() - 1, [&](size_t i) {
      Stage stage = StageAt(moments[i]);
      const bool is_wrong = IsWrong(stage);
      (is_wrong ? wrong : right) = std::move(stage);
      return is_wrong;
    });
    if (!right.module) return {};
    if (moments[first].after) {
      const Rewrite& rewrite = rewrites[moments[first].rewrite];
      return {rewrite.pattern, rewrite.op, right.text, wrong.text};
    }
    if (Culprit folder = WrongFolder(*right.module, reference_, wrong.verdict);
        !folder.pattern.empty()) {
      return folder;
    }
    Culprit culprit = AmongConversionPatterns(llvm::ArrayRef(rewrites).slice(
        moments[first - 1].rewrite,
        moments[first].rewrite - moments[first - 1].rewrite));
    if (!culprit.pattern.empty()) {
      culprit.before = right.text;
      culprit.after = wrong.text;
    }
    return culprit;
  }

  // A conversion fails without any one of its patterns, so ops are hidden from
  // it instead.
  Culprit AmongConversionPatterns(llvm::ArrayRef<Rewrite> rewrites) const {
    // An op's last pattern is the one that took it.
    std::map<std::string, std::string> by_op;
    for (const Rewrite& rewrite : rewrites) {
      if (rewrite.in_conversion && !rewrite.nested) {
        by_op[rewrite.op] = rewrite.pattern;
      }
    }
    std::vector<Culprit> needed;
    std::vector<Culprit> untested;
    const std::vector<std::string> telling = TellingOps(input_);
    for (const auto& [op, pattern] : by_op) {
      if (by_op.size() > 1 && !llvm::is_contained(telling, op)) continue;
      const std::optional<bool> cures =
          HidingCures(op, input_, reference_, checker_);
      if (cures != false) (cures ? needed : untested).push_back({pattern, op});
    }
    const std::vector<Culprit>& suspects = needed.empty() ? untested : needed;
    const bool agree = llvm::all_of(suspects, [&](const Culprit& suspect) {
      return suspect.pattern == suspects.front().pattern;
    });
    return !suspects.empty() && agree ? suspects.front() : Culprit();
  }

  mlir::ModuleOp input_;
  const Reference& reference_;
  const Checker& checker_;
  const Verdict& verdict_;
  RewriteLog log_;
};

absl::StatusOr<Culprit> FindInPassAtFault(mlir::ModuleOp module,
                                          const Reference& reference,
                                          const Checker& checker,
                                          const Verdict& verdict) {
  const Pipeline& pipeline = checker.pipeline();
  if (pipeline.passes.size() <= 1) {
    return CulpritFinder(module, reference, checker, verdict).Find();
  }
  MORPH_ASSIGN_OR_RETURN(const size_t position,
                         checker.FirstWrongPass(module, reference, verdict));
  MORPH_ASSIGN_OR_RETURN(const Checker head,
                         checker.With(pipeline.Prefix(position)));
  MORPH_ASSIGN_OR_RETURN(const OwnedModule input, head.Compile(module));
  MORPH_ASSIGN_OR_RETURN(const Checker pass,
                         checker.With({{pipeline.passes[position]}}));
  MORPH_ASSIGN_OR_RETURN(const Verdict alone,
                         pass.Check(*input, reference, Detail::kFull));
  if (alone.kind != verdict.kind) return Culprit();
  return CulpritFinder(*input, reference, pass, alone).Find();
}

}  // namespace

std::string Culprit::Describe() const {
  return is_folder() ? "the folder of " + op : pattern;
}

Culprit FindCulprit(mlir::ModuleOp module, const Reference& reference,
                    const Checker& checker, const Verdict& verdict) {
  if (verdict.kind == Kind::kNondeterministic) return {};
  const Checker patient =
      verdict.kind == Kind::kHang ? checker.Impatient() : checker;
  // The verifier may crash on IR that is half rewritten.
  const absl::StatusOr<ChildResult> child = RunForked(
      [&] {
        StopSharingMemory();
        return Encode(FindInPassAtFault(module, reference, patient, verdict)
                          .value_or(Culprit()));
      },
      checker.options().limits());
  return Decode<Culprit>(child.ok() ? child->out : "").value_or(Culprit());
}

}  // namespace morph
