#include "source/triage/recheck.h"

#include <utility>

#include "absl/strings/match.h"
#include "source/support/status.h"
#include "source/triage/describe.h"
#include "source/triage/verifier_crash.h"

namespace morph {
namespace {

absl::StatusOr<bool> ShowsBug(const Case& stored, Compiler& compiler,
                              const CheckOptions& options) {
  // What a folder names is never run: the folder may be someone else's.
  if (!stored.runner.empty() && options.runner.empty())
    return Error("it was found with --runner; give that again");
  if (!stored.lower.empty() && options.lower.empty())
    return Error("it was found with --lower; give that again");
  mlir::MLIRContext& context = compiler.context();
  MORPH_ASSIGN_OR_RETURN(Pipeline pipeline,
                         Pipeline::Parse(stored.pipeline, context));
  MORPH_ASSIGN_OR_RETURN(
      const Checker checker,
      Checker::Create(compiler, std::move(pipeline), options));
  absl::StatusOr<OwnedModule> parsed;
  if (!Survives([&] {
        parsed = compiler.Read(stored.reproducer, "reproducer.mlir");
      })) {
    if (!compiler.abilities().isolates_itself) return true;
    return Error("the linked MLIR crashes when it reads the reproducer");
  }
  if (stored.pass == kVerifier) return false;
  if (!parsed.ok() &&
      absl::StrContains(parsed.status().message(), kDiesOfInput))
    return true;
  MORPH_ASSIGN_OR_RETURN(const OwnedModule module, std::move(parsed));
  MORPH_ASSIGN_OR_RETURN(const Verdict verdict,
                         CheckerFor(stored.kind, checker)
                             .Check(*module, Reference(*module, HuntLimits())));
  if (verdict.is_bug()) return true;
  // Reporting an error is one way to mend a pass.
  const bool is_decided = verdict.obstacle == Verdict::Obstacle::kDeclined ||
                          (stored.kind == BugKind::kWrongCode
                               ? verdict.kind != Verdict::Kind::kUnjudged
                               : verdict.judged_for_crashes());
  if (!is_decided) return Error(verdict.reason);
  return false;
}

}  // namespace

llvm::ArrayRef<llvm::StringLiteral> NamesOf(Presence::Kind) {
  static constexpr llvm::StringLiteral kNames[] = {"open", "fixed", "unknown"};
  return kNames;
}

Presence LookFor(const Finding& finding, Compiler& compiler,
                 const CheckOptions& options) {
  Presence presence;
  for (const Case& stored : finding.cases) {
    const absl::StatusOr<bool> shows = ShowsBug(stored, compiler, options);
    if (shows.value_or(false)) return {Presence::Kind::kOpen};
    if (!shows.ok()) {
      presence = {Presence::Kind::kUnknown,
                  std::string(shows.status().message())};
    }
  }
  return presence;
}

}  // namespace morph
