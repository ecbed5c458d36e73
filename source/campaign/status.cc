#include "source/campaign/status.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "absl/strings/str_format.h"
#include "llvm/Support/Process.h"

namespace morph {
namespace {

constexpr double kSecondsBetweenRedraws = 0.25;
constexpr double kSecondsBetweenPlainLines = 15;
constexpr size_t kReasonsShown = 5;
constexpr double kFewChangedPercent = 5;

double PercentOfAttempts(const Statistics& statistics, int64_t count) {
  return 100.0 * static_cast<double>(count) /
         static_cast<double>(std::max<int64_t>(statistics.attempts, 1));
}

std::vector<std::pair<std::string, int64_t>> Commonest(const Tally& tally) {
  std::vector<std::pair<std::string, int64_t>> sorted(tally.begin(),
                                                      tally.end());
  llvm::sort(sorted, [](const auto& a, const auto& b) {
    return std::pair(-a.second, a.first) < std::pair(-b.second, b.first);
  });
  return sorted;
}

std::string StatusLine(const Statistics& statistics) {
  std::string line = absl::StrFormat(
      "%.0f s, %d tests (%.0f/s), %d finding%s:", statistics.seconds,
      statistics.tests,
      static_cast<double>(statistics.tests) /
          std::max(statistics.seconds, 0.01),
      statistics.findings, statistics.findings == 1 ? "" : "s");
  for (const auto& [verdict, count] : Commonest(statistics.verdicts)) {
    absl::StrAppendFormat(&line, " %.1f%% %s,",
                          PercentOfAttempts(statistics, count), verdict);
  }
  line.pop_back();
  return line;
}

}  // namespace

void StatusDisplay::Update(const Statistics& statistics) {
  if (last_shown_ < 0) last_shown_ = statistics.seconds;
  const bool live = out_.is_displayed();
  if (statistics.seconds - last_shown_ <
      (live ? kSecondsBetweenRedraws : kSecondsBetweenPlainLines)) {
    return;
  }
  last_shown_ = statistics.seconds;
  if (!live) return Announce(StatusLine(statistics));
  // A line that wraps could not be redrawn.
  const unsigned columns = llvm::sys::Process::StandardErrColumns();
  Clear();
  out_ << StatusLine(statistics).substr(0, (columns ? columns : 80) - 1);
}

void StatusDisplay::Announce(const std::string& line) {
  Clear();
  out_ << line << "\n";
}

void StatusDisplay::Clear() {
  if (out_.is_displayed()) out_ << "\r\033[K";
}

void PrintSummary(const Statistics& statistics,
                  const std::vector<Finding>& findings,
                  const std::string& folder, llvm::raw_ostream& out) {
  out << StatusLine(statistics) << "\n";
  const auto reasons = Commonest(statistics.unjudged_reasons);
  if (!reasons.empty()) {
    out << statistics.attempts - statistics.tests << " of "
        << statistics.attempts << " variants could not be judged:\n";
  }
  for (const auto& [reason, count] :
       llvm::ArrayRef(reasons).take_front(kReasonsShown)) {
    out << absl::StrFormat("  %7d  %s\n", count, reason);
  }
  if (statistics.untriaged) {
    out << statistics.untriaged
        << " bug verdicts were not reduced, as they resembled others or time "
           "ran out.\n";
  }
  if (statistics.unconfirmed) {
    out << statistics.unconfirmed
        << " bug verdicts did not hold up, and were dropped.\n";
  }
  if (const double changed = PercentOfAttempts(statistics, statistics.changed);
      statistics.attempts && changed < kFewChangedPercent) {
    out << absl::StrFormat(
        "warning: the pipeline changed only %.1f%% of the variants, so little "
        "was "
        "tested; give seeds that hold the ops it works on\n",
        changed);
  }
  for (const Finding& finding : findings) {
    const bool unseen =
        finding.kind == "wrong-code" && !finding.confirmed_natively;
    out << absl::StrFormat(
        "\n%s%s\n  %d ops, seen %d time%s: %s/%s/%s/report.md\n",
        finding.Title(), unseen ? " (interpreter only)" : "", finding.op_count,
        finding.repeats + 1, finding.repeats ? "s" : "", folder,
        finding.kind == kOwnFault ? "own-faults" : "findings", finding.name);
  }
  out << "\nOverview: " << folder << "/index.html\n";
}

}  // namespace morph
