#include "source/report/wording.h"

#include <map>

#include "llvm/ADT/StringExtras.h"
#include "source/compiler/crash_stack.h"
#include "source/triage/same_cause.h"
#include "source/triage/verifier_crash.h"

namespace morph {
namespace {

std::string Subject(const Case& shown) {
  std::string pass = shown.pass.empty() ? shown.pipeline : shown.pass;
  if (!shown.cause.switches.empty()) {
    pass += "{" + llvm::join(shown.cause.switches, " ") + "}";
  }
  const Culprit& culprit = shown.cause.culprit;
  if (culprit.pattern.empty()) return pass;
  return pass + ": " +
         llvm::StringRef(culprit.Describe()).split('<').first.str();
}

std::string Ops(const Case& shown) {
  constexpr size_t kMostOpsNamed = 4;
  const std::vector<std::string>& ops = shown.cause.ops;
  return ops.empty()
             ? "a program"
             : llvm::join(llvm::ArrayRef(ops).take_front(kMostOpsNamed), ", ");
}

std::string CrashPlace(const Case& crash) {
  if (llvm::StringRef signature = crash.signature;
      signature.consume_front(kAssertion))
    return " fails the assertion at " + signature.split(": ").first.str();
  if (crash.crashed_in_verifier) return " leaves IR that crashes the verifier";
  const auto named = llvm::find_if(crash.stack, [](llvm::StringRef frame) {
    return !frame.contains("+0x");
  });
  if (named == crash.stack.end() ||
      named->starts_with("mlir::detail::OpToOpPassAdaptor")) {
    return " crashes on " + Ops(crash);
  }
  return (named == crash.stack.begin() ? " crashes in " : " crashes under ") +
         llvm::StringRef(*named).split(kBeforeSourceLine).first.str();
}

}  // namespace

std::string TitleOf(const Case& shown) {
  constexpr size_t kMostOfComplaint = 70;
  switch (shown.kind) {
    case BugKind::kOwnFault:
      return "A fault in mlir-morph: " + shown.signature;
    case BugKind::kCrash:
      return Subject(shown) + CrashPlace(shown);
    case BugKind::kHang:
      return Subject(shown) + " does not finish on " + Ops(shown);
    case BugKind::kNondeterministic:
      return Subject(shown) + " gives different results from run to run on " +
             Ops(shown);
    case BugKind::kInvalidIr:
      return Subject(shown) + " leaves invalid IR: " +
             ComplaintOf(shown).substr(0, kMostOfComplaint);
    case BugKind::kWrongCode:
      break;
  }
  if (shown.cause.culprit.is_folder()) return Subject(shown) + " is wrong";
  const Effect effect = shown.cause.effect;
  const bool is_telling =
      effect != Effect::kUnknown && effect != Effect::kComputesWrongly;
  return Subject(shown) + " miscompiles " + Ops(shown) +
         (is_telling ? ": " + Describe(effect).str() : "");
}

std::vector<std::string> DistinctTitles(const std::vector<Finding>& findings) {
  std::vector<std::string> titles;
  std::map<std::string, int> uses;
  for (const Finding& finding : findings) {
    ++uses[titles.emplace_back(TitleOf(finding.first()))];
  }
  for (auto [title, finding] : llvm::zip(titles, findings)) {
    if (uses[title] > 1) title += " (" + finding.name + ")";
  }
  return titles;
}

llvm::StringRef WitnessOf(const Case& shown) {
  if (shown.kind != BugKind::kWrongCode) return "";
  if (!shown.runner.empty()) return "runner";
  return shown.confirmed_natively ? "machine code" : "interpreter only";
}

std::string DescribeEvidence(const Case& shown) {
  if (shown.kind == BugKind::kOwnFault) {
    return "This is no bug in the compiler under test. Please report it to "
           "mlir-morph's authors.";
  }
  if (shown.pass == kVerifier) return "The verifier should refuse this input.";
  const std::string size =
      shown.reduced ? "" : " Time ran out before it was fully reduced.";
  if (shown.kind != BugKind::kWrongCode)
    return "The reproducer verifies." + size;
  if (!shown.runner.empty()) {
    return "The runner's output differs, and is the same in two runs. The "
           "reproducer does what its seed does, and nothing has checked the "
           "seed for undefined behaviour. Only the transformations and the "
           "pipeline were reduced." +
           size;
  }
  if (!shown.lower.empty()) {
    return "The interpreter ran the reproducer and the result after --lower, "
           "and found no undefined behaviour in the first. The fault may also "
           "be that lowering's." +
           size;
  }
  if (shown.confirmed_natively) {
    return "The reproducer has no undefined behaviour, and machine code shows "
           "the difference." +
           size;
  }
  return "Only the interpreter sees this bug, so check it against the ops' "
         "documentation." +
         size;
}

llvm::StringRef StandingOf(const Finding& finding) {
  if (finding.is_news() && !finding.regressed_since.empty())
    return "regression";
  return finding.known && finding.status == Finding::Status::kOpen
             ? "known"
             : Name(finding.status);
}

std::string FolderOf(const Finding& finding) {
  return (finding.first().kind == BugKind::kOwnFault ? "own-faults/"
                                                     : "findings/") +
         finding.name;
}

}  // namespace morph
