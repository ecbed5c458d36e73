#include "source/process/external_test.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Signals.h"
#include "source/process/child.h"
#include "source/support/files.h"
#include "source/support/status.h"

namespace morph {

absl::StatusOr<std::unique_ptr<ExternalTest>> ExternalTest::Create(
    Options options) {
  if (options.command.empty()) return Error("name a test after '--'");
  if (options.jobs < 1) return Error("--jobs must be at least 1");
  MORPH_RETURN_IF_ERROR(FindProgram(options.command.front()).status());
  return std::unique_ptr<ExternalTest>(new ExternalTest(std::move(options)));
}

absl::StatusOr<std::vector<bool>> ExternalTest::Test(
    llvm::ArrayRef<mlir::ModuleOp> candidates) {
  std::vector<bool> answers;
  while (answers.size() < candidates.size()) {
    MORPH_RETURN_IF_ERROR(TestAtOnce(
        candidates.drop_front(answers.size()).take_front(options_.jobs),
        answers));
  }
  return answers;
}

absl::Status ExternalTest::TestAtOnce(llvm::ArrayRef<mlir::ModuleOp> candidates,
                                      std::vector<bool>& answers) {
  std::vector<std::vector<std::string>> commands;
  const llvm::scope_exit remove_files([&] {
    for (const std::vector<std::string>& command : commands) {
      const llvm::FileRemover remover(command.back());
      llvm::sys::DontRemoveFileOnSignal(command.back());
    }
  });
  for (mlir::ModuleOp candidate : candidates) {
    llvm::SmallString<128> path;
    if (const std::error_code error = llvm::sys::fs::createTemporaryFile(
            "mlir-morph", options_.print.bytecode ? "mlirbc" : "mlir", path)) {
      return Error("cannot make a temporary file: " + error.message());
    }
    llvm::sys::RemoveFileOnSignal(path);
    commands.emplace_back(options_.command).emplace_back(path.str());
    MORPH_RETURN_IF_ERROR(
        WriteFile(path, PrintModule(candidate, options_.print)));
  }
  MORPH_ASSIGN_OR_RETURN(
      const std::vector<ChildResult> results,
      RunCommands(commands, {.wall_time = options_.timeout}));
  for (const ChildResult& result : results) {
    answers.push_back(result.succeeded());
    if (result.succeeded()) continue;
    timeouts_ += result.end == ChildResult::End::kTimedOut ||
                 result.end == ChildResult::End::kFlooded;
    last_failure_ = result.DescribeEnd();
    const llvm::StringRef err = llvm::StringRef(result.err).rtrim();
    if (!err.empty()) {
      last_failure_ +=
          ": " + err.substr(err.rfind('\n') + 1).take_front(200).str();
    }
  }
  return absl::OkStatus();
}

}  // namespace morph
