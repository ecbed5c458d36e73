#include <algorithm>
#include <string>

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/raw_ostream.h"
#include "source/cli/command.h"
#include "source/cli/module_flags.h"
#include "source/cli/target_flags.h"
#include "source/oracle/examine.h"
#include "source/support/files.h"
#include "source/support/json_fields.h"
#include "source/support/line_diff.h"
#include "source/support/status.h"
#include "source/triage/culprit.h"

namespace morph {
namespace {

// Shows the lines around the first that differs.
void PrintOutputs(const Verdict& verdict, llvm::raw_ostream& out) {
  constexpr size_t kLinesBefore = 3;
  constexpr size_t kLinesShown = 8;
  llvm::SmallVector<llvm::StringRef> expected;
  llvm::SmallVector<llvm::StringRef> actual;
  llvm::SplitString(verdict.expected, expected, "\n");
  llvm::SplitString(verdict.actual, actual, "\n");
  const size_t same = llvm::mismatch(expected, actual).first - expected.begin();
  const size_t first = same - std::min(same, kLinesBefore);
  const auto print = [&](llvm::StringRef title,
                         llvm::ArrayRef<llvm::StringRef> lines) {
    out << title << (first ? ", from line " + std::to_string(first + 1) : "")
        << ":\n";
    lines = lines.drop_front(first);
    for (llvm::StringRef line : lines.take_front(kLinesShown))
      out << "  " << line << "\n";
    if (lines.size() > kLinesShown) out << "  ...\n";
  };
  print("expected", expected);
  print("actual", actual);
}

void PrintVerdict(const Examination& examination, const Culprit& culprit,
                  llvm::raw_ostream& out) {
  const Verdict& verdict = examination.verdict;
  out << Name(verdict.kind) << (verdict.reason.empty() ? "" : ": ")
      << verdict.reason << "\n";
  if (verdict.kind == Verdict::Kind::kOk && !verdict.changed) {
    out << "note: the pipeline did not change the module\n";
  }
  if (!verdict.is_bug()) return;
  if (!verdict.pass.empty()) out << "pass: " << verdict.pass << "\n";
  if (!culprit.pattern.empty()) out << "cause: " << culprit.Describe() << "\n";
  for (const std::string& frame : verdict.stack)
    out << "  at " << frame << "\n";
  if (!verdict.expected.empty() || !verdict.actual.empty())
    PrintOutputs(verdict, out);
  if (!culprit.before.empty() && !culprit.after.empty()) {
    out << "the faulty rewrite:\n"
        << DiffLines(culprit.before, culprit.after, WithoutValueNames);
  }
  if (examination.driver) {
    out << "note: a generated driver called the functions; 'mlir-morph reduce' "
           "writes a program that holds it\n";
  }
}

class CheckCommand : public Command {
 public:
  CheckCommand()
      : Command("check", "Judge what a pass pipeline does to a module") {}

  absl::StatusOr<int> Run() override {
    MORPH_ASSIGN_OR_RETURN(const Checker checker,
                           target_.MakeChecker(input_.context(), path_));
    MORPH_ASSIGN_OR_RETURN(const OwnedModule module,
                           target_.Load(input_.context(), path_));
    MORPH_ASSIGN_OR_RETURN(const Examination examination,
                           Examine(*module, checker, seed_));
    const Verdict& verdict = examination.verdict;
    const Culprit culprit =
        verdict.is_bug() ? FindCulprit(*examination.module,
                                       examination.reference, checker, verdict)
                         : Culprit();
    std::string text;
    llvm::raw_string_ostream out(text);
    if (json_) {
      llvm::json::Object fields = WriteFields(verdict);
      for (auto& [name, value] : WriteFields(culprit)) fields[name] = value;
      fields["pipeline"] = AsUtf8(checker.pipeline().ToString());
      fields["driven_module"] =
          examination.driver ? PrintModule(*examination.module) : "";
      out << llvm::formatv("{0:2}\n", llvm::json::Value(std::move(fields)));
    } else {
      PrintVerdict(examination, culprit, out);
    }
    MORPH_RETURN_IF_ERROR(WriteFile("-", text));
    if (verdict.is_bug()) return kExitBugFound;
    return verdict.kind == Verdict::Kind::kOk ? kExitDone : kExitUnjudged;
  }

 private:
  cl::opt<std::string> path_{cl::Positional, sub(), cl::Required,
                             cl::desc("IN")};
  InputFlags input_{*this};
  TargetFlags target_{*this};
  cl::opt<bool> json_{"json", sub(), cl::desc("Print the verdict as JSON")};
  cl::opt<uint64_t> seed_{"seed", sub(), cl::value_desc("N"),
                          cl::desc("Seeds the inputs of a generated driver")};
};

const CommandRegistration<CheckCommand> kCheck;

}  // namespace
}  // namespace morph
