#include "source/oracle/examine.h"

#include <string>
#include <utility>

#include "source/oracle/driver/add_driver.h"
#include "source/support/status.h"

namespace morph {
namespace {

absl::StatusOr<Examination> ExamineAsItIs(OwnedModule module,
                                          const Checker& checker) {
  Reference reference(*module);
  MORPH_ASSIGN_OR_RETURN(Verdict verdict,
                         checker.Check(*module, reference, Detail::kFull));
  MORPH_RETURN_IF_ERROR(checker.Blame(*module, reference, verdict));
  return Examination{.module = std::move(module),
                     .reference = std::move(reference),
                     .verdict = std::move(verdict)};
}

}  // namespace

absl::StatusOr<Examination> Examine(mlir::ModuleOp module,
                                    const Checker& checker,
                                    uint64_t driver_seed,
                                    Serial driver_serial) {
  // A driver could hide a crash, and would be clutter in its report.
  MORPH_ASSIGN_OR_RETURN(Examination bare,
                         ExamineAsItIs(module.clone(), checker));
  if (bare.verdict.is_bug() || IsClosedProgram(module) ||
      checker.options().runs_indirectly())
    return bare;

  // One check has time for more calls than a test in a hunt.
  absl::StatusOr<Driven> driven = AddDriver(
      module, driver_serial,
      {.seed = driver_seed, .calls_per_function = 24, .max_steps = 20'000'000});
  if (!driven.ok()) {
    bare.verdict.reason = bare.verdict.signature =
        "there is no @main to run, and no driver: " +
        std::string(driven.status().message());
    return bare;
  }
  MORPH_ASSIGN_OR_RETURN(Examination examination,
                         ExamineAsItIs(std::move(driven->module), checker));
  examination.driver = driven->step;
  return examination;
}

}  // namespace morph
