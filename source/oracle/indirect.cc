#include "source/oracle/indirect.h"

#include <string>
#include <utility>

#include "llvm/Support/FileUtilities.h"
#include "source/engine/replayer.h"
#include "source/oracle/driver/add_driver.h"
#include "source/oracle/transcript.h"
#include "source/reduce/reducer.h"
#include "source/support/files.h"
#include "source/support/status.h"

namespace morph {
namespace {

using Obstacle = Verdict::Obstacle;

Verdict Failed(Obstacle obstacle, const std::string& what,
               const absl::Status& why) {
  Verdict verdict = Unjudged(obstacle, what);
  verdict.reason += ": " + std::string(why.message());
  return verdict;
}

absl::StatusOr<OwnedModule> Lower(const Checker& checker,
                                  mlir::ModuleOp module) {
  if (checker.options().lower.empty()) return OwnedModule(module.clone());
  MORPH_ASSIGN_OR_RETURN(const Pipeline lowering,
                         Pipeline::ParseNested(checker.options().lower));
  MORPH_ASSIGN_OR_RETURN(Compilation lowered,
                         checker.compiler().Compile(
                             {module, lowering, checker.options().limits()}));
  if (!lowered.module) return Error(lowered.reason);
  return std::move(lowered.module);
}

absl::StatusOr<ChildResult> Run(const CheckOptions& options,
                                mlir::ModuleOp module) {
  llvm::SmallString<128> path;
  if (const std::error_code error =
          llvm::sys::fs::createTemporaryFile("module", "mlir", path))
    return Error("cannot make a temporary file: " + error.message());
  const llvm::FileRemover remover(path);
  MORPH_RETURN_IF_ERROR(WriteFile(path, PrintModule(module)));
  return RunCommand({options.runner, std::string(path)}, options.limits());
}

absl::Status Succeeded(const absl::StatusOr<ChildResult>& run) {
  if (!run.ok() || run->succeeded()) return run.status();
  const llvm::StringRef words =
      llvm::StringRef(run->err).trim().split('\n').first.take_front(400);
  return Error("it " + run->DescribeEnd() +
               (words.empty() ? "" : ", saying: ") + words);
}

std::string Shown(const ChildResult& run) {
  return run.out + (run.succeeded() ? "" : "[" + run.DescribeEnd() + "]\n");
}

Verdict JudgeByRunner(const CheckOptions& options, mlir::ModuleOp before,
                      mlir::ModuleOp after) {
  const absl::StatusOr<ChildResult> expected = Run(options, before);
  if (const absl::Status status = Succeeded(expected); !status.ok())
    return Failed(Obstacle::kInputDoesNotRun, "the runner fails on the input",
                  status);
  if (!after) return {};
  const absl::StatusOr<ChildResult> actual = Run(options, after);
  // An exit status may mean that the runner cannot compile what the pipeline
  // made.
  if (!actual.ok() ||
      (!actual->succeeded() && actual->end != ChildResult::End::kSignalled))
    return Failed(Obstacle::kResultUndecided, "the runner fails on the result",
                  Succeeded(actual));
  if (Shown(*actual) == Shown(*expected)) return {};
  const auto repeats = [&](mlir::ModuleOp module, const ChildResult& first) {
    const absl::StatusOr<ChildResult> again = Run(options, module);
    return again.ok() && Shown(*again) == Shown(first);
  };
  if (!repeats(before, *expected) || !repeats(after, *actual))
    return Unjudged(
        Obstacle::kResultUndecided,
        "the runner's output differs between two runs of one module");
  const std::string reason =
      actual->succeeded() ? "the result prints something else under the runner"
                          : "the result dies under the runner";
  return {.kind = Verdict::Kind::kWrongCode,
          .reason = reason,
          .signature = reason,
          .symptom = actual->succeeded() ? Verdict::Symptom::kValues
                                         : Verdict::Symptom::kUndefined,
          .expected = Shown(*expected),
          .actual = Shown(*actual)};
}

Verdict JudgeByInterpreter(OwnedModule before, OwnedModule after,
                           Detail detail) {
  if (!IsClosedProgram(*before)) {
    absl::StatusOr<Driven> driven =
        AddDriver(*before, /*serial=*/1, {.max_steps = 100'000});
    if (!driven.ok())
      return Failed(Obstacle::kInputDoesNotRun,
                    "the lowered input has no @main to run, and no driver",
                    driven.status());
    before = std::move(driven->module);
    if (after) {
      Original original(*after);
      OwnedModule with_driver = Replay(original, driven->step).module;
      // A call is left out if the pipeline changed the function's type.
      if (!IsClosedProgram(*with_driver) ||
          CountOps(with_driver->lookupSymbol("main")) !=
              CountOps(before->lookupSymbol("main")))
        return Unjudged(Obstacle::kResultUndecided,
                        "the driver does not fit the lowered result");
      after = std::move(with_driver);
    }
  }
  const Reference reference(*before, {.max_steps = 5'000'000});
  Verdict verdict = after ? reference.Judge(*after) : reference.JudgeItself();
  if (verdict.kind == Verdict::Kind::kUnjudged) {
    verdict.obstacle = reference.ended() ? Obstacle::kResultUndecided
                                         : Obstacle::kInputDoesNotRun;
  } else if (verdict.kind != Verdict::Kind::kOk && detail == Detail::kFull) {
    verdict.expected = Transcribe(*before, reference.limits()).ToString();
    verdict.actual =
        Transcribe(*after, reference.limits_for_result()).ToString();
  }
  return verdict;
}

}  // namespace

Verdict JudgeIndirectly(const Checker& checker, mlir::ModuleOp module,
                        mlir::ModuleOp result, Detail detail) {
  absl::StatusOr<OwnedModule> before = Lower(checker, module);
  if (!before.ok())
    return Failed(Obstacle::kInputDoesNotRun, "--lower fails on the input",
                  before.status());
  absl::StatusOr<OwnedModule> after =
      result == module ? OwnedModule() : Lower(checker, result);
  if (!after.ok())
    return Failed(Obstacle::kResultUndecided, "--lower fails on the result",
                  after.status());
  if (checker.options().runner.empty())
    return JudgeByInterpreter(*std::move(before), *std::move(after), detail);
  return JudgeByRunner(checker.options(), **before, **after);
}

}  // namespace morph
