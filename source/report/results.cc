#include "source/report/results.h"

#include <utility>

#include "absl/strings/str_format.h"
#include "source/report/finding_json.h"
#include "source/report/report.h"
#include "source/report/wording.h"
#include "source/support/json_fields.h"

namespace morph {

int64_t Results::CountFindings() const {
  return llvm::count_if(findings, [](const Finding& finding) {
    return finding.first().kind != BugKind::kOwnFault;
  });
}

bool Results::HasNews() const {
  return llvm::any_of(findings, [](const Finding& f) { return f.is_news(); });
}

std::string RenderJson(const Results& results) {
  llvm::json::Array findings;
  llvm::json::Array own_faults;
  for (const auto [index, finding] : llvm::enumerate(results.findings)) {
    llvm::json::Object json = FindingToJson(finding);
    json["folder"] = AsUtf8(results.folder + "/" + FolderOf(finding));
    llvm::json::Array compilers;
    for (const Results::Column& column : results.rechecked) {
      compilers.push_back(
          llvm::json::Object{{"tool", AsUtf8(column.tool)},
                             {"version", AsUtf8(column.version)},
                             {"status", column.bugs[index].kind},
                             {"reason", AsUtf8(column.bugs[index].reason)}});
    }
    json["compilers"] = std::move(compilers);
    (finding.first().kind == BugKind::kOwnFault ? own_faults : findings)
        .push_back(std::move(json));
  }
  return llvm::formatv(
      "{0:2}\n", llvm::json::Value(llvm::json::Object{
                     {"findings", std::move(findings)},
                     {"own_faults", std::move(own_faults)},
                     {"inconclusive", AsUtf8(results.inconclusive)},
                     {"statistics", WriteFields(results.statistics.Total())}}));
}

std::string RenderJunit(const Results& results) {
  const bool erred = !results.inconclusive.empty();
  std::string cases = absl::StrFormat(
      "    <testcase classname=\"mlir-morph\" name=\"something is judged\">%s"
      "</testcase>\n",
      erred ? "<error message=\"" + EscapeMarkup(results.inconclusive) + "\"/>"
            : "");
  int failures = 0;
  int skipped = 0;
  const std::vector<std::string> titles = DistinctTitles(results.findings);
  for (const auto [finding, title] : llvm::zip(results.findings, titles)) {
    const Case& shown = finding.first();
    if (shown.kind == BugKind::kOwnFault) continue;
    std::string outcome;
    if (finding.is_news()) {
      ++failures;
      outcome =
          absl::StrFormat(R"(<failure type="%s" message="%s">%s</failure>)",
                          Name(shown.kind).str(), EscapeMarkup(title),
                          EscapeMarkup(RenderReport(finding)));
    } else if (finding.status == Finding::Status::kOpen) {
      ++skipped;
      outcome = R"(<skipped message="known"/>)";
    }
    absl::StrAppendFormat(
        &cases,
        "    <testcase classname=\"mlir-morph.%s\" name=\"%s\">%s</testcase>\n",
        EscapeMarkup(shown.pass), EscapeMarkup(finding.name), outcome);
  }
  return absl::StrFormat(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      "  <testsuite name=\"mlir-morph\" tests=\"%d\" failures=\"%d\" "
      "errors=\"%d\" skipped=\"%d\">\n%s  </testsuite>\n</testsuites>\n",
      results.CountFindings() + 1, failures, erred, skipped, cases);
}

}  // namespace morph
