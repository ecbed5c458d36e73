#include "source/report/lit_test.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "source/compiler/lowering.h"
#include "source/report/commands.h"
#include "source/report/wording.h"
#include "source/support/text.h"

namespace morph {
namespace {

std::string OneLine(const std::string& text) {
  return absl::StrReplaceAll(text, {{"\n", " "}, {"\r", " "}});
}

std::string Compile(const Case& shown) {
  // A test suite knows its tool by that name.
  const llvm::StringRef tool = llvm::sys::path::filename(shown.tool);
  const bool is_own = !tool.starts_with("mlir-opt") && tool.contains("-opt") &&
                      ShellWord(tool) == tool;
  return (is_own ? tool.str() : "mlir-opt") + " %s " +
         absl::StrReplaceAll(OneLine(OptFlags(shown)), {{"%", "%%"}});
}

// lit reads no further, so nothing in the module can become a command.
constexpr char kEndOfCommands[] = "// END.\n\n";

// One that nothing else in the file can be taken for.
std::string UnusedPrefix(std::string prefix, const Case& shown) {
  const std::string texts =
      shown.reproducer + shown.expected + shown.ir_after + TitleOf(shown);
  while (llvm::StringRef(texts).contains(prefix)) prefix += "X";
  return prefix;
}

std::string CheckLines(const std::string& prefix, llvm::StringRef text) {
  std::string lines;
  for (const llvm::StringRef line : llvm::split(text, '\n')) {
    if (line.trim().empty()) continue;
    // Addresses, layouts and the signs of NaNs may differ from run to run.
    const auto [start, header] = line.split("base@ = ");
    const bool is_literal = header.empty() && !line.contains("nan");
    const std::string pattern =
        is_literal ? line.str()
                   : absl::StrReplaceAll(start.str(), {{"[[", "{{\\[\\[}}"},
                                                       {"{{", "{{\\{\\{}}"},
                                                       {"-nan", "{{-?nan}}"},
                                                       {"nan", "{{-?nan}}"}}) +
                         (header.empty() ? "" : "{{.*}}");
    const bool needs_modifier =
        is_literal && (line.contains("[[") || line.contains("{{"));
    absl::StrAppend(&lines, "// ", prefix, needs_modifier ? "{LITERAL}" : "",
                    ": ", pattern, "\n");
  }
  return lines;
}

std::string FileCheck(const std::string& prefix) {
  return "FileCheck %s --match-full-lines" +
         (prefix == "CHECK" ? "" : " --check-prefix=" + prefix);
}

// The commands, and the lines for FileCheck.
std::pair<std::string, std::string> ChecksFor(const Case& shown) {
  if (shown.kind == BugKind::kHang) {
    return {"// RUN: timeout 60 " + Compile(shown) + "\n", ""};
  }
  if (shown.kind == BugKind::kNondeterministic) {
    std::string commands = "// RUN: " + Compile(shown) + " -o %t\n";
    for (int run = 1; run < kRunsToTellApart; ++run) {
      absl::StrAppend(&commands, "// RUN: ", Compile(shown), " | diff %t -\n");
    }
    return {commands, ""};
  }
  if (shown.kind != BugKind::kWrongCode) {
    return {"// RUN: " + Compile(shown) + "\n", ""};
  }
  // mlir-runner prints a result out of order with the rest.
  const bool prints_only =
      shown.entry_result == "void" &&
      !llvm::StringRef(shown.expected).contains("[exited with") &&
      !llvm::StringRef(shown.expected).contains("[cut short]");
  const std::string& preparation = shown.result_preparation;
  const bool needs_other_files =
      LeadsToCpp(preparation) ||
      llvm::StringRef(preparation).contains(kPackLibraryName);
  if (!shown.confirmed_natively || !prints_only || needs_other_files) {
    const std::string prefix = UnusedPrefix("WRONG", shown);

    return {absl::StrCat("// RUN: ", Compile(shown), " \\\n// RUN: | not ",
                         FileCheck(prefix), "\n"),
            "// The test fails while the pipeline gives this very output.\n" +
                CheckLines(prefix, shown.ir_after)};
  }
  const std::string prefix = UnusedPrefix("CHECK", shown);
  const std::string lines = CheckLines(prefix, shown.expected);
  return {
      absl::StrCat(
          "// RUN: ", Compile(shown),
          preparation.empty()
              ? ""
              : " \\\n// RUN: | mlir-opt --pass-pipeline=" +
                    ShellWord(OneLine("builtin.module(" + preparation + ")")),
          " \\\n// RUN: | mlir-opt --pass-pipeline='", LoweringPipeline().str(),
          "' \\\n// RUN: | mlir-runner -e main -entry-point-result=void "
          "-shared-libs=%mlir_c_runner_utils,%mlir_runner_utils \\\n// RUN: | ",
          FileCheck(prefix), lines.empty() ? " --allow-empty" : "",
          " --implicit-check-not='{{[^[:space:]]}}'\n"),
      lines.empty() ? "// " + prefix + "-NOT: {{[^[:space:]]}}\n" : lines};
}

}  // namespace

std::string RenderLitTest(const Case& shown) {
  const auto [commands, checks] = ChecksFor(shown);
  return absl::StrCat(commands, kEndOfCommands, "// ", OneLine(TitleOf(shown)),
                      "\n\n", shown.reproducer, checks.empty() ? "" : "\n",
                      checks);
}

std::string RenderCaseFile(const Case& shown) {
  return absl::StrCat("// RUN: ", Compile(shown), "\n", kEndOfCommands,
                      shown.reproducer);
}

}  // namespace morph
