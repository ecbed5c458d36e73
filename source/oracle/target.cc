#include "source/oracle/target.h"

#include <optional>
#include <utility>

#include "mlir/IR/OperationSupport.h"
#include "source/ir/fingerprint.h"
#include "source/oracle/black_box.h"
#include "source/oracle/linked_passes.h"
#include "source/oracle/native.h"
#include "source/oracle/opt_tool.h"
#include "source/oracle/refinement.h"
#include "source/oracle/transcript.h"
#include "source/support/status.h"

namespace morph {
namespace {

using Kind = Verdict::Kind;

// The custom form's printers may crash on an op that does not verify.
std::string PrintResult(mlir::ModuleOp result, const Verdict& verdict) {
  return PrintModule(result, {.generic = verdict.kind == Kind::kInvalidIr});
}

bool Differ(mlir::ModuleOp before, mlir::ModuleOp after) {
  if (mlir::OperationEquivalence::isEquivalentTo(
          before, after, mlir::OperationEquivalence::IgnoreLocations)) {
    return false;
  }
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

bool IsConversion(const Pipeline::Pass& pass) {
  return pass.name.starts_with("convert-") || pass.name.starts_with("lower-");
}

}  // namespace

Target::Target(Options options, mlir::MLIRContext& context)
    : options_(std::move(options)), context_(context) {}

Target::~Target() = default;

absl::StatusOr<std::unique_ptr<Target>> Target::Create(
    Options options, mlir::MLIRContext& context) {
  if (options.native) MORPH_RETURN_IF_ERROR(RequireRunner());
  std::unique_ptr<Target> target(new Target(std::move(options), context));
  const Options& chosen = target->options_;
  if (chosen.tool.empty()) {
    MORPH_ASSIGN_OR_RETURN(target->linked_,
                           LinkedPasses::Create(chosen.pipeline, context));
  } else {
    MORPH_RETURN_IF_ERROR(
        OptTool(chosen.tool, target->limits()).Probe(chosen.pipeline));
  }
  return target;
}

absl::StatusOr<std::unique_ptr<Target>> Target::With(Pipeline pipeline) const {
  Options options = options_;
  options.pipeline = std::move(pipeline);
  return Create(std::move(options), context_);
}

ChildLimits Target::limits() const {
  // The wall clock is for a compiler that waits for ever.
  return {.wall_time = 5 * options_.timeout,
          .cpu_time = options_.timeout,
          .resident_bytes = options_.memory_bytes};
}

absl::StatusOr<Verdict> Target::RunPipeline(mlir::ModuleOp module,
                                            OwnedModule& result) {
  if (!linked_) {
    return OptTool(options_.tool, limits())
        .Run(options_.pipeline, module, result);
  }
  result = module.clone();
  Verdict verdict = linked_->Run(*result);
  if (verdict.kind == Kind::kUnjudged) result = nullptr;
  return verdict;
}

absl::StatusOr<Verdict> Target::Interpreted(mlir::ModuleOp module,
                                            const Reference& reference,
                                            Detail detail) {
  OwnedModule result;
  MORPH_ASSIGN_OR_RETURN(Verdict verdict, RunPipeline(module, result));
  if (verdict.kind == Kind::kOk) {
    const bool changed = Differ(module, *result);
    verdict = changed ? reference.Judge(*result) : reference.JudgeItself();
    verdict.changed = changed;
  }
  if (detail == Detail::kFull && result) {
    verdict.ir_after = PrintResult(*result, verdict);
    if (verdict.kind == Kind::kWrongCode || verdict.kind == Kind::kInexact) {
      verdict.expected = Transcribe(module, reference.limits()).ToString();
      verdict.actual =
          Transcribe(*result, reference.limits_for_result()).ToString();
    }
  }
  // IR that does not verify may hold uses of ops that are gone.
  if (verdict.kind == Kind::kInvalidIr) result.release();
  return verdict;
}

absl::StatusOr<Verdict> Target::Isolate(
    llvm::function_ref<absl::StatusOr<Verdict>()> check) {
  if (!linked_) return check();
  BlackBox box;
  MORPH_ASSIGN_OR_RETURN(const ChildResult child,
                         RunForked(
                             [&] {
                               box.Arm();
                               return BlackBox::Pack(check().value());
                             },
                             limits()));
  return box.Unpack(child);
}

absl::StatusOr<Verdict> Target::Check(mlir::ModuleOp module,
                                      const Reference& reference,
                                      Detail detail) {
  MORPH_ASSIGN_OR_RETURN(Verdict verdict, Isolate([&] {
                           return Interpreted(module, reference, detail);
                         }));
  // Printing broken IR can crash, which must not cost the verdict.
  if (verdict.own_fault && detail == Detail::kFull) {
    return Check(module, reference, Detail::kBrief);
  }
  WeighNativeEvidence(module, reference, verdict);
  return verdict;
}

absl::StatusOr<Verdict> Target::CheckInProcess(mlir::ModuleOp module,
                                               const Reference& reference,
                                               Detail detail) {
  MORPH_ASSIGN_OR_RETURN(Verdict verdict,
                         Interpreted(module, reference, detail));
  WeighNativeEvidence(module, reference, verdict);
  return verdict;
}

absl::Status Target::Blame(mlir::ModuleOp module, const Reference& reference,
                           Verdict& verdict) {
  const std::vector<Pipeline::Pass>& passes = options_.pipeline.passes;
  if (!verdict.is_bug() || !verdict.pass.empty() || passes.empty()) {
    return absl::OkStatus();
  }
  size_t count = 1;
  // A pass that leaves an open choice is at fault for the way a later one
  // makes it.
  std::optional<size_t> opened;
  for (; count < passes.size(); ++count) {
    MORPH_ASSIGN_OR_RETURN(const auto part,
                           With(options_.pipeline.Prefix(count)));
    MORPH_ASSIGN_OR_RETURN(const Verdict partial,
                           part->Check(module, reference));
    if (partial.kind == verdict.kind) break;
    if (partial.kind == Kind::kOk) opened.reset();
    if (verdict.kind == Kind::kWrongCode && !opened &&
        partial.signature == kDependsOnOpenChoice) {
      opened = count;
    }
  }
  verdict.pass = passes[opened.value_or(count) - 1].name;
  return absl::OkStatus();
}

absl::StatusOr<OwnedModule> Target::Compile(mlir::ModuleOp module) {
  const auto compile = [&]() -> absl::StatusOr<Verdict> {
    OwnedModule result;
    MORPH_ASSIGN_OR_RETURN(Verdict verdict, RunPipeline(module, result));
    if (verdict.kind == Kind::kOk) verdict.ir_after = PrintModule(*result);
    if (verdict.kind == Kind::kInvalidIr) result.release();
    return verdict;
  };
  MORPH_ASSIGN_OR_RETURN(const Verdict verdict, Isolate(compile));
  if (verdict.kind != Kind::kOk) return Error(verdict.reason);
  return ParseModule(verdict.ir_after, "output", context_);
}

NativeEvidence Target::ConfirmNatively(mlir::ModuleOp module,
                                       const interpreter::Limits& run_limits) {
  const Transcript right = Transcribe(module, run_limits);
  NativeEvidence evidence = {.expected = right.ToString()};
  const auto unclear = [&](std::string_view reason) {
    evidence.reason = reason;
    return evidence;
  };
  if (!right.certain) {
    return unclear("the original's output is not one certain text");
  }
  const absl::StatusOr<OwnedModule> result = Compile(module);
  const absl::StatusOr<Transcript> after =
      result.ok() ? RunNatively(**result, limits()) : result.status();
  if (!after.ok()) return unclear(std::string(after.status().message()));
  evidence.actual = after->ToString();
  if (after->Matches(right)) {
    evidence.kind = NativeEvidence::Kind::kAgrees;
    return evidence;
  }
  // The lowering has bugs too. When a conversion is under test, the lowering
  // holds it, so the original going wrong as well clears nobody.
  const absl::StatusOr<Transcript> before = RunNatively(module, limits());
  if ((before.ok() && before->Matches(right)) ||
      llvm::any_of(options_.pipeline.passes, IsConversion)) {
    evidence.kind = NativeEvidence::Kind::kShowsBug;
    return evidence;
  }
  return unclear(before.ok()
                     ? "machine code goes wrong without the pipeline too"
                     : "the original does not run as machine code");
}

void Target::WeighNativeEvidence(mlir::ModuleOp module,
                                 const Reference& reference, Verdict& verdict) {
  const bool open =
      verdict.kind == Kind::kOk || verdict.kind == Kind::kUnjudged;
  if (!options_.native || !open || !verdict.changed || !reference.ended())
    return;
  const NativeEvidence evidence = ConfirmNatively(module, reference.limits());
  const auto conclude = [&](Kind kind, const std::string& reason) {
    verdict.kind = kind;
    verdict.reason = verdict.signature = reason;
  };
  if (evidence.kind == NativeEvidence::Kind::kUnclear) {
    verdict.reason += (verdict.reason.empty() ? "" : "; ") +
                      ("no native run: " + evidence.reason);
  } else if (evidence.kind == NativeEvidence::Kind::kAgrees) {
    conclude(Kind::kOk, "as machine code, the result prints the same");
  } else {
    verdict.expected = evidence.expected;
    verdict.actual = evidence.actual;
    if (verdict.kind == Kind::kOk) {
      return conclude(Kind::kUnjudged,
                      "the result is right when interpreted and wrong as "
                      "machine code, so the lowering may be at fault");
    }
    conclude(Kind::kWrongCode,
             "as machine code, the result prints something else");
    verdict.symptom = Verdict::Symptom::kValues;
  }
}

}  // namespace morph
