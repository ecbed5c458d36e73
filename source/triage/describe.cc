#include "source/triage/describe.h"

#include <set>
#include <utility>

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ScopedPrinter.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "source/process/child.h"
#include "source/reduce/reducer.h"
#include "source/support/json_fields.h"
#include "source/support/status.h"
#include "source/support/version.h"
#include "source/triage/scaffolding.h"

namespace morph {
namespace {

std::vector<std::string> SwitchesOf(const Pipeline& pipeline,
                                    const std::string& name) {
  std::set<std::string> switches;
  for (const Pipeline::Pass& pass : pipeline.passes) {
    for (llvm::StringRef option : pass.options) {
      option.consume_back("=true");
      if (pass.name == name && !llvm::isDigit(option.back())) {
        switches.emplace(option);
      }
    }
  }
  return {switches.begin(), switches.end()};
}

}  // namespace

interpreter::Limits HuntLimits() {
  return {.max_steps = 5'000'000,
          .max_memory = int64_t{64} << 20,
          .max_stack_depth = 500};
}

absl::StatusOr<Described> DescribeCase(const std::string& reproducer,
                                       const Checker& checker) {
  MORPH_ASSIGN_OR_RETURN(
      OwnedModule module,
      checker.compiler().Read(reproducer, "reproducer.mlir"));
  Reference reference(*module, HuntLimits());
  MORPH_ASSIGN_OR_RETURN(Verdict verdict,
                         checker.Check(*module, reference, Detail::kFull));
  if (!verdict.is_bug()) {
    return Error("the printed reproducer does not show it");
  }
  MORPH_RETURN_IF_ERROR(checker.Blame(*module, reference, verdict));
  const CheckOptions options = checker.For(verdict.kind).options();
  Case facts = {.kind = BugKindOf(verdict),
                .pass = verdict.pass,
                .pipeline = checker.pipeline().ToString(),
                .tool = checker.compiler().program(),
                .tool_arguments = checker.compiler().arguments(),
                .lower = options.lower,
                .runner = options.runner,
                .compiler_version = checker.compiler().Version(),
                .tool_version = kToolVersion,
                .mlir_version = kMlirVersion,
                .reason = verdict.reason,
                .signature = verdict.signature,
                .symptom = verdict.symptom,
                .expected = verdict.expected,
                .actual = verdict.actual,
                .ir_after = verdict.ir_after,
                .diagnostics = verdict.diagnostics,
                .stack = verdict.stack,
                .crashed_in_verifier = verdict.crashed_in_verifier,
                .op_count = CountOps(*module),
                .cause = {.ops = TellingOps(*module)},
                .reproducer = reproducer};
  llvm::append_range(facts.tool_arguments, verdict.needed_flags);
  if (auto main = module->lookupSymbol<mlir::FunctionOpInterface>("main");
      main && main.getNumResults() > 0) {
    facts.entry_result = llvm::to_string(main.getResultTypes().front());
  }
  return Described{std::move(facts), std::move(module), std::move(reference),
                   std::move(verdict)};
}

void Diagnose(Described& described, const Checker& checker) {
  Cause& cause = described.facts.cause;
  cause.diagnosed = true;
  cause.culprit = FindCulprit(*described.module, described.reference, checker,
                              described.verdict);
  cause.switches = SwitchesOf(checker.pipeline(), described.facts.pass);
  if (described.facts.kind == BugKind::kWrongCode &&
      !checker.options().runs_indirectly()) {
    cause.effect =
        MeasureEffect(*described.module, described.reference, checker);
  }
}

namespace {

void DiagnoseAgainHere(Case& stored, Compiler& compiler,
                       const CheckOptions& options) {
  const absl::StatusOr<Pipeline> pipeline =
      Pipeline::Parse(stored.pipeline, compiler.context());
  if (stored.kind == BugKind::kOwnFault || !pipeline.ok()) return;
  const absl::StatusOr<Checker> patient =
      Checker::Create(compiler, *pipeline, options);
  if (!patient.ok()) return;
  const Checker checker = stored.kind == BugKind::kHang
                              ? patient->Impatient()
                              : CheckerFor(stored.kind, *patient);
  absl::StatusOr<Described> now = DescribeCase(stored.reproducer, checker);
  if (!now.ok() || now->facts.kind != stored.kind) return;
  Diagnose(*now, checker);
  const Case& facts = now->facts;
  stored.cause = facts.cause;
  stored.pass = facts.pass;
  stored.reason = facts.reason;
  stored.signature = facts.signature;
  stored.symptom = facts.symptom;
  stored.ir_after = facts.ir_after;
  stored.diagnostics = facts.diagnostics;
  stored.stack = facts.stack;
  stored.crashed_in_verifier = facts.crashed_in_verifier;
  stored.op_count = facts.op_count;
  stored.entry_result = facts.entry_result;
  stored.compiler_version = facts.compiler_version;
  if (!stored.confirmed_natively) {
    stored.expected = facts.expected;
    stored.actual = facts.actual;
  }
}

}  // namespace

void DiagnoseAgain(Case& stored, Compiler& compiler,
                   const CheckOptions& options) {
  // A stored reproducer may crash this build's parser or verifier.
  const absl::StatusOr<ChildResult> child = RunForked(
      [&] {
        DiagnoseAgainHere(stored, compiler, options);
        return Encode(stored);
      },
      {});
  if (std::optional<Case> now = Decode<Case>(child.ok() ? child->out : ""))
    stored = *std::move(now);
}

}  // namespace morph
