#include "source/report/commands.h"

#include <vector>

#include "absl/strings/str_cat.h"
#include "llvm/ADT/StringExtras.h"
#include "source/compiler/lowering.h"
#include "source/compiler/native.h"
#include "source/support/text.h"

namespace morph {
namespace {

std::string WriteInWork(llvm::StringRef name, llvm::StringRef text) {
  std::string end = "EOF";
  while (text.contains(end)) end += "_";
  return absl::StrCat("cat > \"$work/", name.str(), "\" <<'", end, "'\n",
                      text.rtrim().str(), "\n", end, "\n");
}

std::string WithSpace(llvm::ArrayRef<std::string> words) {
  return words.empty() ? "" : " " + ShellCommand(words);
}

// What the functions of `Runner` need.
std::string Ingredients(const Case& shown) {
  std::string text =
      absl::StrCat("lowering=", ShellWord(LoweringPipeline()), "\n");
  if (llvm::StringRef(shown.input_preparation + shown.result_preparation)
          .contains(kPackLibraryName)) {
    text += WriteInWork(kPackLibraryName, PackLibrary());
  }
  if (LeadsToCpp(shown.input_preparation) ||
      LeadsToCpp(shown.result_preparation))
    text += WriteInWork("prelude.h", CppPrelude());
  return text;
}

// A shell function that runs the module on its standard input.
std::string Runner(const std::string& name, const std::string& preparation,
                   const Case& shown) {
  const std::string stock_opt = ShellWord(StockTool("mlir-opt"));
  const std::string prepare = absl::StrCat(
      stock_opt,
      " --pass-pipeline=", ShellWord("builtin.module(" + preparation + ")"));
  std::vector<std::string> stages;
  if (LeadsToCpp(preparation)) {
    stages = {
        stock_opt,
        ShellCommand({"sed", "-E",
                      ("s/" + kPrintPattern + "/" + kPrintInCpp + "/").str()}),
        prepare, ShellCommand({StockTool("mlir-translate"), "--mlir-to-cpp"}),
        ShellWord(StockTool("clang++")) +
            R"( -w -ffp-contract=off -include "$work/prelude.h" -x c++ - -o "$work/program" && "$work/program")"};
  } else {
    if (!preparation.empty())
      stages.push_back("(cd \"$work\" && " + prepare + ")");
    stages.push_back(stock_opt + " --pass-pipeline=\"$lowering\"");
    stages.push_back(
        ShellCommand({StockTool("mlir-runner"), "-e", "main",
                      "-entry-point-result=" + shown.entry_result,
                      "-shared-libs=" + llvm::join(RunnerLibraries(), ",")}));
  }
  return absl::StrCat(name, "() {\n  ", llvm::join(stages, " |\n    "),
                      "\n}\n");
}

std::string Show(const Case& shown) {
  constexpr char kInput[] = " \"$work/reproducer.mlir\"";
  if (!shown.extended_program.empty() || !shown.lower.empty()) {
    std::vector<std::string> flags = {"--pipeline=" + shown.pipeline};
    if (!shown.tool.empty()) flags.push_back("--tool=" + shown.tool);
    for (const std::string& argument : shown.tool_arguments)
      flags.push_back("--tool-arg=" + argument);
    if (!shown.lower.empty()) flags.push_back("--lower=" + shown.lower);
    if (!shown.runner.empty()) flags.push_back("--runner=" + shown.runner);
    if (shown.kind == BugKind::kNondeterministic)
      flags.push_back(absl::StrCat("--runs=", kRunsToTellApart));
    llvm::append_range(flags, shown.loading_flags);
    return absl::StrCat(shown.extended_program.empty()
                            ? "mlir-morph"
                            : ShellWord(shown.extended_program),
                        " check", kInput, WithSpace(flags), "\n");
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
  if (!shown.runner.empty()) {
    const std::string runner = ShellWord(shown.runner);
    return absl::StrCat("# Without the pipeline:\n", runner, kInput,
                        "\n# With it:\n", compile, " -o \"$work/after.mlir\"\n",
                        runner, " \"$work/after.mlir\"\n");
  }
  if (!shown.confirmed_natively) {
    return absl::StrCat(compile, " -o \"$work/after.mlir\"\nmlir-morph compare",
                        kInput, " \"$work/after.mlir\"",
                        WithSpace(shown.loading_flags), "\n");
  }
  const bool run_alike = shown.input_preparation == shown.result_preparation;
  return absl::StrCat(
      Ingredients(shown), Runner("run", shown.result_preparation, shown),
      run_alike ? "" : Runner("run_input", shown.input_preparation, shown),
      "\n# Without the pipeline:\n", run_alike ? "run" : "run_input", " <",
      kInput, "\n# With it:\n", compile, " | run\n");
}

}  // namespace

std::string OptFlags(const Case& shown) {
  return "--pass-pipeline=" + ShellWord(shown.pipeline) +
         WithSpace(shown.tool_arguments) + WithSpace(shown.loading_flags);
}

std::string CommandsFor(const Case& shown) {
  if (shown.kind == BugKind::kOwnFault) return "";
  return "work=$(mktemp -d)\n" +
         WriteInWork("reproducer.mlir", shown.reproducer) + Show(shown);
}

}  // namespace morph
