#include "source/oracle/native_evidence.h"

#include <string_view>

#include "source/compiler/lowering.h"
#include "source/compiler/native.h"
#include "source/oracle/excuses.h"
#include "source/oracle/transcript.h"
#include "source/support/status.h"

namespace morph {
namespace {

bool IsConversion(const Pipeline::Pass& pass) {
  return pass.name.starts_with("lower-") ||
         pass.name.find("-to-") != std::string::npos;
}

absl::StatusOr<Transcript> TranscribeNatively(mlir::ModuleOp module,
                                              const Checker& checker) {
  MORPH_ASSIGN_OR_RETURN(const NativeRun run,
                         RunNatively(module, checker.options().limits()));
  return Transcript{.text = run.output, .ending = run.ending};
}

}  // namespace

NativeEvidence ConfirmNatively(const Checker& checker, mlir::ModuleOp module,
                               const interpreter::Limits& limits) {
  const Transcript right = Transcribe(module, limits);
  NativeEvidence evidence = {.expected = right.ToString()};
  const auto unclear = [&](std::string_view reason) {
    evidence.reason = reason;
    return evidence;
  };
  if (!right.certain) {
    return unclear("the original's output is not one certain text");
  }
  const absl::StatusOr<OwnedModule> result = checker.Compile(module);
  if (!result.ok()) return unclear(std::string(result.status().message()));
  evidence.input_preparation = PreparationFor(module);
  evidence.result_preparation = PreparationFor(**result);
  const absl::StatusOr<Transcript> after =
      TranscribeNatively(**result, checker);
  if (!after.ok()) return unclear(std::string(after.status().message()));
  evidence.actual = after->ToString();
  if (after->Matches(right)) {
    evidence.kind = NativeEvidence::Kind::kAgrees;
    return evidence;
  }
  if (const auto excuse =
          FindExcuse(module, **result, checker.pipeline(), limits))
    return unclear(*excuse);
  // The lowering has bugs too. When a conversion is under test, the lowering
  // holds it, so the original going wrong as well clears nobody.
  const absl::StatusOr<Transcript> before = TranscribeNatively(module, checker);
  if ((before.ok() && before->Matches(right)) ||
      llvm::any_of(checker.pipeline().passes, IsConversion)) {
    evidence.kind = NativeEvidence::Kind::kShowsBug;
    return evidence;
  }
  return unclear(before.ok()
                     ? "machine code goes wrong without the pipeline too"
                     : "the original does not run as machine code");
}

void WeighNativeEvidence(const Checker& checker, mlir::ModuleOp module,
                         const Reference& reference, Verdict& verdict) {
  using Kind = Verdict::Kind;
  const bool open =
      verdict.kind == Kind::kOk || verdict.kind == Kind::kUnjudged;
  if (!open || !verdict.changed || !reference.ended()) return;
  const NativeEvidence evidence =
      ConfirmNatively(checker, module, reference.limits());
  const auto conclude = [&](Kind kind, const std::string& reason) {
    verdict.kind = kind;
    verdict.reason = verdict.signature = reason;
    verdict.obstacle = kind == Kind::kUnjudged
                           ? Verdict::Obstacle::kResultUndecided
                           : Verdict::Obstacle::kNone;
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
