#include "source/oracle/checker.h"

#include <algorithm>
#include <utility>

#include "mlir/IR/OperationSupport.h"
#include "source/compiler/native.h"
#include "source/ir/fingerprint.h"
#include "source/oracle/excuses.h"
#include "source/oracle/failures.h"
#include "source/oracle/indirect.h"
#include "source/oracle/instability.h"
#include "source/oracle/native_evidence.h"
#include "source/oracle/transcript.h"
#include "source/reduce/reducer.h"
#include "source/support/json_fields.h"
#include "source/support/status.h"

namespace morph {
namespace {

using Kind = Verdict::Kind;

bool Differ(mlir::ModuleOp before, mlir::ModuleOp after) {
  if (mlir::OperationEquivalence::isEquivalentTo(
          before, after, mlir::OperationEquivalence::IgnoreLocations)) {
    return false;
  }
  if (CountOps(before) != CountOps(after)) return true;
  // MLIR also says no when a use is printed above its definition.
  const bool has_branches = before
                                .walk([](mlir::Region* region) {
                                  return region->getBlocks().size() > 1
                                             ? mlir::WalkResult::interrupt()
                                             : mlir::WalkResult::advance();
                                })
                                .wasInterrupted();
  return !has_branches || Fingerprint(before) != Fingerprint(after);
}

bool IsMeantToFold(const Pipeline& pipeline) {
  return llvm::any_of(pipeline.passes, [](const Pipeline::Pass& pass) {
    return pass.name == "canonicalize" || pass.name == "inline";
  });
}

}  // namespace

ChildLimits CheckOptions::limits() const {
  // The wall clock is for a compiler that waits for ever.
  return {.wall_time = 5 * timeout,
          .cpu_time = timeout,
          .resident_bytes = memory_bytes};
}

absl::StatusOr<Checker> Checker::Create(Compiler& compiler, Pipeline pipeline,
                                        CheckOptions options) {
  if (options.native) MORPH_RETURN_IF_ERROR(RequireRunnerLibraries());
  MORPH_RETURN_IF_ERROR(compiler.Accept(pipeline, options.limits()));
  if (!options.lower.empty()) {
    MORPH_ASSIGN_OR_RETURN(Pipeline lowering,
                           Pipeline::Parse(options.lower, compiler.context()));
    MORPH_RETURN_IF_ERROR(compiler.Accept(lowering, options.limits()));
    options.lower = lowering.ToString();
  }
  return Checker(compiler, std::move(pipeline), std::move(options));
}

absl::StatusOr<Checker> Checker::With(Pipeline pipeline) const {
  return Create(*compiler_, std::move(pipeline), options_);
}

Checker Checker::Skipping(std::vector<std::string> patterns) const {
  Checker other = *this;
  other.options_.skipped_patterns = std::move(patterns);
  return other;
}

Checker Checker::Impatient() const {
  Checker other = *this;
  other.options_.timeout =
      std::min(options_.timeout, compiler_->abilities().time_for_small_module);
  return other;
}

Checker Checker::For(Kind kind) const {
  Checker other = *this;
  if (kind == Kind::kNondeterministic)
    other.options_.runs = std::max(options_.runs, kRunsToTellApart);
  other.options_.prints_result |= kind == Kind::kCrash;
  if (kind != Kind::kWrongCode)
    other.options_.lower = other.options_.runner = "";
  return other;
}

CompileJob Checker::JobFor(mlir::ModuleOp module) const {
  return {.module = module,
          .pipeline = pipeline_,
          .limits = options_.limits(),
          .skipped_patterns = options_.skipped_patterns,
          .prints_result = options_.prints_result};
}

Verdict Checker::Judge(mlir::ModuleOp module, const Reference& reference,
                       mlir::ModuleOp result) const {
  if (options_.runs_indirectly())
    return JudgeIndirectly(*this, module, result, Detail::kBrief);
  return reference.Judge(result);
}

absl::StatusOr<Verdict> Checker::Interpreted(mlir::ModuleOp module,
                                             const Reference& reference,
                                             Detail detail,
                                             Observation* seen) const {
  CompileJob job = JobFor(module);
  job.thorough = detail == Detail::kFull;
  job.activity = seen ? &seen->activity : nullptr;
  MORPH_ASSIGN_OR_RETURN(Compilation compilation, compiler_->Compile(job));
  if (compilation.end == Compilation::End::kDeclined) {
    return VerdictOnConvergence(*compiler_, job)
        .value_or(VerdictOn(compilation));
  }
  if (!compilation.module) return VerdictOn(compilation);
  const mlir::ModuleOp result = *compilation.module;
  const bool changed = Differ(module, result);
  const bool is_indirect = options_.runs_indirectly();
  Verdict verdict =
      is_indirect
          ? JudgeIndirectly(*this, module, changed ? result : module, detail)
      : changed ? reference.Judge(result)
                : reference.JudgeItself();
  verdict.changed = changed;
  if (verdict.kind == Kind::kUnjudged && !is_indirect) {
    verdict.obstacle = reference.ended() ? Verdict::Obstacle::kResultUndecided
                                         : Verdict::Obstacle::kInputDoesNotRun;
  }
  if (verdict.kind == Kind::kWrongCode && !is_indirect) {
    if (const auto excuse =
            FindExcuse(module, result, pipeline_, reference.limits())) {
      verdict = Unjudged(Verdict::Obstacle::kResultUndecided, *excuse);
      verdict.changed = true;
    }
  }
  if (changed && !verdict.is_bug()) {
    if (auto unstable =
            VerdictOnRepeating(*compiler_, job, result, options_.runs - 1)) {
      return *std::move(unstable);
    }
  }
  if (seen && changed) {
    seen->worked = !seen->activity.only_folded || IsMeantToFold(pipeline_);
    seen->result = std::move(compilation.module);
  }
  if (detail == Detail::kBrief) return verdict;
  verdict.ir_after = compiler_->abilities().isolates_itself
                         ? compiler_->Print(result)
                         : PrintModule(result);
  verdict.diagnostics = compilation.diagnostics;
  if (!is_indirect &&
      (verdict.kind == Kind::kWrongCode || verdict.kind == Kind::kInexact)) {
    verdict.expected = Transcribe(module, reference.limits()).ToString();
    verdict.actual =
        Transcribe(result, reference.limits_for_result()).ToString();
  }
  return verdict;
}

absl::StatusOr<Verdict> Checker::Isolate(
    Detail detail, llvm::function_ref<absl::StatusOr<Verdict>()> check) const {
  if (compiler_->abilities().isolates_itself) return check();
  CrashRecorder recorder;
  MORPH_ASSIGN_OR_RETURN(const ChildResult child,
                         RunForked(
                             [&] {
                               recorder.Arm();
                               return Encode(check().value());
                             },
                             options_.limits()));
  return VerdictFrom(child, recorder, detail == Detail::kFull);
}

absl::StatusOr<Verdict> Checker::Check(mlir::ModuleOp module,
                                       const Reference& reference,
                                       Detail detail) const {
  MORPH_ASSIGN_OR_RETURN(Verdict verdict, Isolate(detail, [&] {
                           return Interpreted(module, reference, detail);
                         }));
  // What killed the interpreter may be a result that nothing can read.
  if (verdict.own_fault && !options_.prints_result)
    return For(Kind::kCrash).Check(module, reference, detail);
  // Printing broken IR can crash, which must not cost the verdict.
  if (verdict.own_fault && detail == Detail::kFull) {
    return Check(module, reference, Detail::kBrief);
  }
  if (options_.native) WeighNativeEvidence(*this, module, reference, verdict);
  return verdict;
}

absl::StatusOr<Verdict> Checker::CheckInProcess(mlir::ModuleOp module,
                                                const Reference& reference,
                                                Detail detail,
                                                Observation* seen) const {
  MORPH_ASSIGN_OR_RETURN(Verdict verdict,
                         Interpreted(module, reference, detail, seen));
  if (options_.native) WeighNativeEvidence(*this, module, reference, verdict);
  return verdict;
}

absl::StatusOr<size_t> Checker::FirstWrongPass(mlir::ModuleOp module,
                                               const Reference& reference,
                                               const Verdict& verdict) const {
  // Not by bisection: a later pass may hide what an earlier one did wrong.
  size_t position = 0;
  for (; position + 1 < pipeline_.passes.size(); ++position) {
    if (!verdict.pass.empty() &&
        verdict.pass != pipeline_.passes[position].name) {
      continue;
    }
    MORPH_ASSIGN_OR_RETURN(const Checker part,
                           With(pipeline_.Prefix(position + 1)));
    MORPH_ASSIGN_OR_RETURN(const Verdict partial,
                           part.Check(module, reference));
    if (partial.kind == verdict.kind) break;
  }
  return position;
}

absl::Status Checker::Blame(mlir::ModuleOp module, const Reference& reference,
                            Verdict& verdict) const {
  if (!verdict.is_bug() || !verdict.pass.empty() || pipeline_.passes.empty()) {
    return absl::OkStatus();
  }
  MORPH_ASSIGN_OR_RETURN(const size_t position,
                         FirstWrongPass(module, reference, verdict));
  verdict.pass = pipeline_.passes[position].name;
  return absl::OkStatus();
}

absl::StatusOr<OwnedModule> Checker::Compile(mlir::ModuleOp module,
                                             bool keep_locations) const {
  const auto compile = [&]() -> absl::StatusOr<Verdict> {
    CompileJob job = JobFor(module);
    job.keep_locations = keep_locations;
    MORPH_ASSIGN_OR_RETURN(const Compilation compilation,
                           compiler_->Compile(job));
    if (!compilation.module) return VerdictOn(compilation);
    return Verdict{.ir_after = PrintModule(*compilation.module,
                                           {.locations = keep_locations})};
  };
  MORPH_ASSIGN_OR_RETURN(const Verdict verdict,
                         Isolate(Detail::kBrief, compile));
  if (verdict.kind != Kind::kOk) return Error(verdict.reason);
  return ParseModule(verdict.ir_after, "output", context());
}

}  // namespace morph
