#include "source/campaign/page.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "llvm/ADT/StringExtras.h"
#include "source/campaign/report.h"

namespace morph {
namespace {

constexpr char kHead[] = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>mlir-morph hunt</title>
<style>
:root { color-scheme: light dark; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 90rem; margin: 2rem auto; padding: 0 1rem; }
table { border-collapse: collapse; }
th, td { text-align: left; padding: .25rem 1.2rem .25rem 0; border-bottom: 1px solid #8884; }
pre { background: #8881; border: 1px solid #8883; padding: .6rem; overflow: auto; margin: 0; font-size: 13px; }
code { overflow-wrap: anywhere; }
section { border-top: 2px solid #8886; margin-top: 2rem; }
h4 { margin: .8rem 0 .2rem; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); gap: 0 1rem; }
.pair > * { min-width: 0; }
svg { width: 100%; max-width: 36rem; font-size: 11px; fill: currentColor; }
polyline { fill: none; stroke: #2f7ed8; stroke-width: 2; }
svg path { fill: none; stroke: #888; }
</style>
<h1>mlir-morph hunt</h1>
)";

std::string Escaped(llvm::StringRef text) {
  std::string escaped;
  llvm::raw_string_ostream out(escaped);
  llvm::printHTMLEscaped(AsUtf8(text.str()), out);
  return escaped;
}

std::string Plot(const Statistics& statistics, const char* title,
                 size_t column) {
  constexpr double kLeft = 56, kRight = 440, kTop = 10, kBottom = 130;
  const double duration = std::max(statistics.seconds, 1.0);
  double most = 1;
  for (const auto& row : statistics.timeline) {
    if (row.size() > column) most = std::max(most, row[column]);
  }
  std::string points = absl::StrCat(kLeft, ",", kBottom);
  for (const auto& row : statistics.timeline) {
    if (row.size() <= column) continue;
    absl::StrAppendFormat(&points, " %.1f,%.1f",
                          kLeft + (kRight - kLeft) * row[0] / duration,
                          kBottom - (kBottom - kTop) * row[column] / most);
  }
  return absl::StrFormat(
      R"(<div><h4>%1$s</h4><svg viewBox="0 0 450 150" role="img" aria-label="%1$s">)"
      R"(<path d="M56 10V130H440"/><polyline points="%2$s"/><g text-anchor="end">)"
      R"(<text x="51" y="15">%3$.0f</text><text x="51" y="133">0</text>)"
      R"(<text x="440" y="145">%4$.0f s</text></g></svg></div>)",
      title, points, most, duration);
}

std::string Listing(const char* title, llvm::StringRef text) {
  if (text.empty()) return "";
  return absl::StrCat("<div><h4>", title, "</h4><pre>", Escaped(text.rtrim()),
                      "</pre></div>\n");
}

std::string Row(const Finding& finding) {
  const char* shown_by = finding.kind != "wrong-code" ? ""
                         : finding.confirmed_natively ? "machine code"
                                                      : "interpreter only";
  return absl::StrCat("<tr><td><a href=\"#", Escaped(finding.name), "\">",
                      Escaped(finding.Title()), "</a><td>",
                      Escaped(finding.kind), "<td>", shown_by, "<td>",
                      finding.op_count, "<td>", finding.repeats, "\n");
}

std::string Details(const Finding& finding) {
  return absl::StrCat(
      "<section id=\"", Escaped(finding.name), "\"><h3>",
      Escaped(finding.Title()), "</h3>\n<p>",
      Escaped(DescribeEvidence(finding)), "<br>Verdict: <code>",
      Escaped(finding.reason), "</code><br>Pipeline: <code>",
      Escaped(finding.pipeline), "</code><br>Folder: <code>",
      Escaped(finding.name), "</code>\n<div class=\"pair\">",
      Listing("Before", finding.reproducer), Listing("After", finding.ir_after),
      Listing("Stack", llvm::join(finding.stack, "\n")),
      "</div><div class=\"pair\">",
      Listing("Expected output", finding.expected),
      Listing("Actual output", finding.actual), "</div></section>\n");
}

}  // namespace

std::string RenderPage(const Statistics& statistics,
                       const std::vector<Finding>& findings) {
  std::string page = kHead;
  absl::StrAppendFormat(
      &page, "<p>%d findings from %d tests of %d variants in %.0f s.\n",
      statistics.findings, statistics.tests, statistics.attempts,
      statistics.seconds);
  absl::StrAppend(&page, "<div class=\"pair\">",
                  Plot(statistics, "Tests over time", 1),
                  Plot(statistics, "Findings over time", 2), "</div>\n");
  if (!findings.empty()) {
    page +=
        "<h2>Findings</h2>\n<table><tr><th>Bug<th>Kind<th>Shown "
        "by<th>Ops<th>Repeats\n";
    for (const Finding& finding : findings) page += Row(finding);
    page += "</table>\n";
  }
  for (const Finding& finding : findings) page += Details(finding);
  return page + "</html>\n";
}

}  // namespace morph
