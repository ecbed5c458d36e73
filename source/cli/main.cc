#include "source/cli/main.h"

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/WithColor.h"
#include "source/cli/command.h"
#include "source/cli/extensions.h"
#include "source/ir/crash_recovery.h"
#include "source/support/status.h"
#include "source/support/version.h"

namespace morph {
namespace {

int Fail(const llvm::Twine& message) {
  llvm::WithColor::error(llvm::errs(), "mlir-morph") << message << "\n";
  return kExitBadInput;
}

// A stream that keeps its error would end the program with 1, as for a bug.
int Finish(absl::StatusOr<int> code) {
  llvm::outs().flush();
  if (code.ok() && llvm::outs().has_error()) {
    code = Error("cannot write the output: " + llvm::outs().error().message());
  }
  const int status =
      code.ok() ? *code : Fail(std::string(code.status().message()));
  llvm::outs().clear_error();
  llvm::errs().clear_error();
  return status;
}

void WarnOfVerifierCrashes() {
  for (const VerifierCrash& crash : TakeVerifierCrashes()) {
    llvm::WithColor::warning(llvm::errs(), "mlir-morph")
        << "the verifier of " << crash.op_name
        << " crashed, which is a bug in its dialect, on: " << crash.op << "\n";
  }
}

// `bazel run` starts a program in its runfiles, not where the user is.
std::error_code ReturnToUsersDirectory() {
  const char* directory = std::getenv("BUILD_WORKING_DIRECTORY");
  if (!directory) return {};
  const std::error_code error = llvm::sys::fs::set_current_path(directory);
  unsetenv("BUILD_WORKING_DIRECTORY");
  return error;
}

}  // namespace

int Main(int argc, char** argv) {
  const llvm::InitLLVM init(argc, argv);
  llvm::setBugReportMsg(
      "mlir-morph crashed. Please report it to its authors.\n");
  // A write past a file-size limit then fails like any other. LLVM installs
  // its handlers only once, so this stays.
  std::signal(SIGXFSZ, SIG_IGN);
  if (const std::error_code error = ReturnToUsersDirectory()) {
    return Fail("cannot enter the working directory: " + error.message());
  }

  // libLLVM registers hundreds of flags that mean nothing here.
  cl::HideUnrelatedOptions(llvm::ArrayRef<const cl::OptionCategory*>());
  cl::SetVersionPrinter([](llvm::raw_ostream& out) {
    out << "mlir-morph " << kToolVersion << " (MLIR " << kMlirVersion << ")\n";
  });
  // Never destroyed: freeing a large module takes as long as printing it.
  static auto* const commands = new std::vector<std::unique_ptr<Command>>;
  for (CommandFactory make : CommandFactories()) commands->push_back(make());
  static const auto* const plugins = new PluginFlags;

  char** const end = argv + argc;
  char** const dashes = std::find(argv, end, llvm::StringRef("--"));
  if (!cl::ParseCommandLineOptions(static_cast<int>(dashes - argv), argv,
                                   "finds bugs in MLIR compilers\n",
                                   &llvm::errs())) {
    return kExitBadInput;
  }
  for (const std::unique_ptr<Command>& command : *commands) {
    if (!command->selected()) continue;
    if (dashes != end) {
      if (!command->TakesTrailingWords()) {
        return Fail("this command takes nothing after '--'");
      }
      command->set_trailing_words({dashes + 1, end});
    }
    const absl::Status loaded = plugins->Load();
    const absl::StatusOr<int> code = loaded.ok() ? command->Run() : loaded;
    WarnOfVerifierCrashes();
    return Finish(code);
  }
  return Fail("name a command; 'mlir-morph --help' lists them");
}

}  // namespace morph
