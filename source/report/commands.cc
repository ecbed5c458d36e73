#include "source/report/commands.h"

#include <vector>

#include "absl/strings/str_cat.h"
#include "llvm/ADT/StringExtras.h"
#include "source/compiler/native.h"
#include "source/support/text.h"

namespace morph {
namespace {

std::string WriteReproducer(llvm::StringRef reproducer) {
  std::string end = "EOF";
  while (reproducer.contains(end)) end += "_";
  return absl::StrCat("work=$(mktemp -d)\ncat > \"$work/reproducer.mlir\" <<'",
                      end, "'\n", reproducer.rtrim().str(), "\n", end, "\n");
}

std::string WithSpace(llvm::ArrayRef<std::string> words) {
  return words.empty() ? "" : " " + ShellCommand(words);
}

std::string Show(const Case& shown) {
  constexpr char kInput[] = " \"$work/reproducer.mlir\"";
  if (!shown.extended_program.empty()) {
    std::vector<std::string> flags = {"--pipeline=" + shown.pipeline};
    if (!shown.tool.empty()) flags.push_back("--tool=" + shown.tool);
    if (shown.kind == BugKind::kNondeterministic)
      flags.push_back(absl::StrCat("--runs=", kRunsToTellApart));
    llvm::append_range(flags, shown.loading_flags);
    return absl::StrCat(ShellWord(shown.extended_program), " check", kInput,
                        WithSpace(flags), "\n");
  }
  const std::string stock_opt = ShellWord(StockTool("mlir-opt"));
  const std::string compile =
      absl::StrCat(shown.tool.empty() ? stock_opt : ShellWord(shown.tool),
                   kInput, " ", OptFlags(shown));
  if (shown.kind == BugKind::kNondeterministic) {
    return absl::StrCat(
        "# One line for each different result:\nfor _ in $(seq ",
        kRunsToTellApart, "); do\n  ", compile,
        " | cksum\ndone | sort | uniq -c\n");
  }
  if (shown.kind != BugKind::kWrongCode) return compile + "\n";
  if (!shown.confirmed_natively) {
    return absl::StrCat(compile, " -o \"$work/after.mlir\"\nmlir-morph compare",
                        kInput, " \"$work/after.mlir\"",
                        WithSpace(shown.loading_flags), "\n");
  }
  const std::string runner =
      ShellCommand({StockTool("mlir-runner"), "-e", "main",
                    "-entry-point-result=" + shown.entry_result,
                    "-shared-libs=" + llvm::join(RunnerLibraries(), ",")});
  return absl::StrCat("lowering=", ShellWord(LoweringPipeline()),
                      "\nrun() {\n  ", stock_opt,
                      " --pass-pipeline=\"$lowering\" |\n    ", runner,
                      "\n}\n\n# Without the pipeline:\nrun <", kInput,
                      "\n# With it:\n", compile, " | run\n");
}

}  // namespace

std::string OptFlags(const Case& shown) {
  return "--pass-pipeline=" + ShellWord(shown.pipeline) +
         WithSpace(shown.loading_flags);
}

std::string CommandsFor(const Case& shown) {
  if (shown.kind == BugKind::kOwnFault) return "";
  return WriteReproducer(shown.reproducer) + Show(shown);
}

}  // namespace morph
