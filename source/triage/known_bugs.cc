#include "source/triage/known_bugs.h"

#include "absl/time/clock.h"
#include "llvm/ADT/StringExtras.h"
#include "source/compiler/run_lines.h"
#include "source/oracle/examine.h"
#include "source/support/json_fields.h"
#include "source/support/status.h"
#include "source/triage/describe.h"
#include "source/triage/reduction_history.h"
#include "source/triage/shipped_bugs.h"

namespace morph {
namespace {

constexpr llvm::StringLiteral kLinkMark = "// Upstream:";
constexpr absl::Duration kTimeToReduce = absl::Seconds(5);

// A shared pattern or analysis has its bug under other passes too.
bool MightBe(const Case& known, const Case& found) {
  if (known.op_count > 0 && known.kind != found.kind) return false;
  const auto mentions = [&](const std::string& op) {
    return llvm::StringRef(known.reproducer).contains(op);
  };
  return llvm::StringRef(known.pipeline).contains(found.pass) ||
         (!found.cause.culprit.op.empty() &&
          mentions(found.cause.culprit.op)) ||
         (found.kind == BugKind::kCrash &&
          llvm::all_of(found.cause.ops, mentions));
}

// As a hunt would report it.
absl::StatusOr<Case> Rediscover(const Case& given, Compiler& compiler,
                                const CheckOptions& options) {
  if (given.op_count > 0 && given.reduced) {
    Case again = given;
    DiagnoseAgain(again, compiler, options);
    return again;
  }
  mlir::MLIRContext& context = compiler.context();
  MORPH_ASSIGN_OR_RETURN(Pipeline pipeline,
                         Pipeline::Parse(given.pipeline, context));
  MORPH_ASSIGN_OR_RETURN(
      const Checker patient,
      Checker::Create(compiler, std::move(pipeline), options));
  const Checker checker = patient.Impatient();
  MORPH_ASSIGN_OR_RETURN(const OwnedModule module,
                         ParseModule(given.reproducer, "known.mlir", context));
  MORPH_ASSIGN_OR_RETURN(const Examination found, Examine(*module, checker));
  MORPH_RETURN_IF_ERROR(RequireBug(found.verdict));
  const ReductionHistory history(*found.module, checker, found.verdict,
                                 absl::Now() + kTimeToReduce);
  MORPH_ASSIGN_OR_RETURN(const Checker reduced,
                         checker.With(history.smallest().pipeline));
  MORPH_ASSIGN_OR_RETURN(
      Described described,
      DescribeCase(PrintModule(*history.smallest().module), reduced));
  Diagnose(described, reduced);
  return std::move(described.facts);
}

}  // namespace

void KnownBugs::Add(Case stored) {
  if (stored.kind != BugKind::kOwnFault) {
    // Only a crash's cause changes from one build to the next.
    const bool is_settled =
        stored.cause.diagnosed && stored.kind != BugKind::kCrash;
    bugs_.push_back({.cases = {std::move(stored)}, .examined = is_settled});
  }
}

bool KnownBugs::AddReproducer(llvm::StringRef text) {
  std::vector<std::string> links;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    if (line.consume_front(kLinkMark)) links.push_back(line.trim().str());
  }
  const std::vector<Pipeline> pipelines =
      PipelinesOf(text, compiler_.context());
  for (const Pipeline& pipeline : pipelines) {
    bugs_.push_back(
        {links, {{.pipeline = pipeline.ToString(), .reproducer = text.str()}}});
  }
  return !pipelines.empty();
}

void KnownBugs::AddReportedUpstream() {
  for (const EmbeddedFile& file : ShippedBugs()) {
    if (file.text.contains(kLinkMark)) AddReproducer(file.text);
  }
}

void KnownBugs::Examine(Bug& bug) const {
  bug.examined = true;
  // A reproducer may crash the parser or the verifier.
  const absl::StatusOr<ChildResult> child = RunForked(
      [&] {
        const absl::StatusOr<Case> found =
            Rediscover(bug.cases.front(), compiler_, options_);
        return found.ok() ? Encode(*found) : "";
      },
      {});
  if (std::optional<Case> found = Decode<Case>(child.ok() ? child->out : "")) {
    bug.cases.push_back(*std::move(found));
  }
}

const KnownBugs::Bug* KnownBugs::Match(const Finding& finding) {
  const auto is_it = [&](const Bug& bug) {
    return llvm::any_of(bug.cases, [&](const Case& known) {
      return known.cause.diagnosed && finding.HasCause(known);
    });
  };
  if (finding.first().kind == BugKind::kOwnFault ||
      (finding.first().kind == BugKind::kWrongCode &&
       !finding.first().cause.diagnosed)) {
    return nullptr;
  }
  if (const auto bug = llvm::find_if(bugs_, is_it); bug != bugs_.end()) {
    return &*bug;
  }
  for (Bug& bug : bugs_) {
    if (bug.examined || !MightBe(bug.cases.front(), finding.first())) continue;
    Examine(bug);
    if (is_it(bug)) return &bug;
  }
  return nullptr;
}

}  // namespace morph
