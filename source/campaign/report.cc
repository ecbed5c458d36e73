#include "source/campaign/report.h"

#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "source/oracle/native.h"

namespace morph {
namespace {

std::string ShellWord(llvm::StringRef word) {
  const auto is_plain = [](char c) {
    return llvm::isAlnum(c) || llvm::StringRef("-_./=,:+").contains(c);
  };
  if (!word.empty() && llvm::all_of(word, is_plain)) return word.str();
  return "'" + absl::StrReplaceAll(word.str(), {{"'", "'\\''"}}) + "'";
}

std::string LongerFence(llvm::StringRef text, size_t least) {
  std::string fence(least, '`');
  while (text.contains(fence)) fence += '`';
  return fence;
}

std::string Code(llvm::StringRef text) {
  const std::string fence = LongerFence(text, 1);
  const std::string pad = text.contains('`') ? " " : "";
  return fence + pad + absl::StrReplaceAll(text.str(), {{"\n", " "}}) + pad +
         fence;
}

std::string Section(llvm::StringRef title, llvm::StringRef language,
                    llvm::StringRef text) {
  if (text.empty()) return "";
  const std::string fence = LongerFence(text, 3);
  return ("\n## " + title + "\n\n" + fence + language + "\n" + text.rtrim() +
          "\n" + fence + "\n")
      .str();
}

std::string CheckCommand(const Finding& finding,
                         llvm::ArrayRef<std::string> extended_command) {
  std::vector<std::string> words = {extended_command.front(), "check",
                                    "reproducer.mlir",
                                    "--pipeline=" + finding.pipeline};
  if (!finding.tool.empty()) words.push_back("--tool=" + finding.tool);
  llvm::append_range(words, extended_command.drop_front());
  return llvm::join(llvm::map_range(words, ShellWord), " ");
}

}  // namespace

std::string CommandsFor(const Finding& finding, mlir::ModuleOp reproducer,
                        llvm::ArrayRef<std::string> extended_command) {
  const std::string leniency =
      reproducer.getContext()->allowsUnregisteredDialects()
          ? " --allow-unregistered-dialect"
          : "";
  if (!extended_command.empty()) {
    return CheckCommand(finding, extended_command) + leniency + "\n";
  }
  std::vector<std::string> runner = RunnerCommand(reproducer);
  const std::string stock_opt = ShellWord(
      (llvm::sys::path::parent_path(runner.front()) + "/mlir-opt").str());
  const std::string compile =
      (finding.tool.empty() ? stock_opt : ShellWord(finding.tool)) + leniency +
      " reproducer.mlir --pass-pipeline=" + ShellWord(finding.pipeline);
  if (finding.kind != "wrong-code") return compile + "\n";
  if (!finding.confirmed_natively) {
    return compile +
           " -o after.mlir\nmlir-morph compare reproducer.mlir after.mlir" +
           leniency + "\n";
  }
  for (std::string& word : runner) word = ShellWord(word);
  return absl::StrCat("lowering=", ShellWord(LoweringPipeline().trim()),
                      "\nrun() {\n  ", stock_opt,
                      " --pass-pipeline=\"$lowering\" |\n    ",
                      llvm::join(runner, " "),
                      "\n}\n\n# Without the pipeline:\nrun < reproducer.mlir\n"
                      "# With it:\n",
                      compile, " | run\n");
}

std::string DescribeEvidence(const Finding& finding) {
  if (finding.kind == kOwnFault) {
    return "This is no bug in the compiler under test. Please report it to "
           "mlir-morph's authors.";
  }
  if (finding.kind != "wrong-code") return "The reproducer verifies.";
  if (finding.confirmed_natively) {
    return "The reproducer has no undefined behaviour, and machine code shows "
           "the difference.";
  }
  return "Only the interpreter sees this bug, so check it against the ops' "
         "documentation.";
}

std::string RenderReport(const Finding& finding) {
  std::string report = absl::StrCat(
      "# [mlir] ", finding.Title(), "\n\n", DescribeEvidence(finding),
      "\n\n- Verdict: ", finding.kind, ", ", Code(finding.reason),
      "\n- Pipeline: ", Code(finding.pipeline), "\n- Compiler: ",
      finding.tool.empty() ? "MLIR " + finding.mlir_version
                           : Code(finding.tool),
      "\n- Found by: mlir-morph ", finding.tool_version, ", built on MLIR ",
      finding.mlir_version, "\n");
  if (!finding.faulty_op.empty()) {
    absl::StrAppend(&report,
                    "- Likely cause: the folder or a canonical pattern of ",
                    Code(finding.faulty_op), "\n");
  }
  for (const std::string& clue : finding.clues) {
    absl::StrAppend(&report, "- Clue: ", Code(clue), "\n");
  }
  if (!finding.native_note.empty()) {
    absl::StrAppend(&report, "- Native run: ", Code(finding.native_note), "\n");
  }
  report += Section("reproducer.mlir", "mlir", finding.reproducer) +
            Section("Expected output", "", finding.expected) +
            Section("Actual output", "", finding.actual) +
            Section("After the pipeline", "mlir", finding.ir_after) +
            Section("Stack", "", llvm::join(finding.stack, "\n")) +
            Section("To reproduce", "sh", finding.commands);
  for (const SimilarCase& similar : finding.similar) {
    report += Section("A similar case, which may have another cause", "mlir",
                      "// " + similar.kind + ": " + similar.pipeline + "\n" +
                          similar.reproducer);
  }
  return report;
}

}  // namespace morph
