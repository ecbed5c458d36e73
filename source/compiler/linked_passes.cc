#include "source/compiler/linked_passes.h"

#include <unistd.h>

#include <string>
#include <utility>

#include "mlir/Dialect/Transform/IR/TransformDialect.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassInstrumentation.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "source/compiler/crash_recorder.h"
#include "source/process/child.h"
#include "source/support/status.h"

namespace morph {
namespace {

void FillInDefaults(PassDescription& pass) {
  mlir::OpPassManager manager(mlir::ModuleOp::getOperationName(),
                              mlir::OpPassManager::Nesting::Implicit);
  // MLIR cannot print an enum whose default is none of its values.
  std::vector<std::string> enums;
  for (const PassOption& option : pass.options) {
    if (!option.values.empty())
      enums.push_back(option.name + "=" + option.values.front());
  }
  const std::string with_enums_set =
      pass.name + "{" + llvm::join(enums, " ") + "}";
  if (pass.options.empty() || !mlir::PassInfo::lookup(pass.name) ||
      mlir::failed(
          mlir::parsePassPipeline(with_enums_set, manager, llvm::nulls()))) {
    return;
  }
  std::string text;
  llvm::raw_string_ostream out(text);
  manager.printAsTextualPipeline(out);
  for (const Pipeline::Pass& printed :
       Pipeline::ParseNested(text).value_or(Pipeline()).passes) {
    for (const llvm::StringRef setting : printed.options) {
      const auto [name, value] = setting.split('=');
      for (PassOption& option : pass.options) {
        if (option.name == name && option.values.empty())
          option.default_value = value.trim("{}");
      }
    }
  }
}

// They stay in the dialect, where those of the next run would clash with them.
void ForgetPreloadedSchedules(mlir::MLIRContext& context) {
  auto* dialect = context.getLoadedDialect<mlir::transform::TransformDialect>();
  if (dialect && dialect->getLibraryModule())
    dialect->getLibraryModule().getBody()->clear();
}

}  // namespace

// Verifies after each pass in the pass manager's place. There, the verifier's
// complaint could not be told from a pass that declines its input.
class LinkedPasses::Watcher : public mlir::PassInstrumentation {
 public:
  void Reset() {
    pass_.clear();
    error_.clear();
    diagnostic_.clear();
    invalid_ = declined_ = false;
    verified_ = nullptr;
    depth_ = 0;
  }

  void Note(const mlir::Diagnostic& diagnostic) {
    if (diagnostic.getSeverity() == mlir::DiagnosticSeverity::Error &&
        error_.empty()) {
      error_ = diagnostic.str();
      diagnostic_ = Describe(diagnostic);
      for (const mlir::Diagnostic& note : diagnostic.getNotes()) {
        diagnostic_ += Describe(note);
      }
    }
  }

  bool Verify(mlir::Operation* op) {
    if (std::exchange(verified_, op) == op) return true;
    error_.clear();
    invalid_ = mlir::failed(mlir::verify(op));
    return !invalid_;
  }

  Compilation Failure() const {
    Compilation failure =
        invalid_ ? LeftInvalidIr(pass_, error_) : Declined(pass_, error_);
    failure.diagnostics = diagnostic_;
    return failure;
  }

  void runBeforePass(mlir::Pass* pass, mlir::Operation* /*op*/) override {
    if (IsAdaptor(pass) || depth_++ > 0 || Failed()) return;
    pass_ = pass->getArgument();
    error_.clear();
    verified_ = nullptr;
    CrashRecorder::NotePass(pass_);
  }

  void runAfterPass(mlir::Pass* pass, mlir::Operation* op) override {
    if (IsAdaptor(pass) || --depth_ > 0 || Failed()) return;
    if (!Verify(op)) signalPassFailure(pass);
  }

  void runAfterPassFailed(mlir::Pass* pass, mlir::Operation* /*op*/) override {
    if (!IsAdaptor(pass) && --depth_ == 0) declined_ = true;
  }

  // The manager goes on to other functions after a failure on one.
  bool Failed() const { return invalid_ || declined_; }

 private:
  static std::string Describe(const mlir::Diagnostic& diagnostic) {
    std::string text;
    llvm::raw_string_ostream out(text);
    if (auto place =
            diagnostic.getLocation()->findInstanceOf<mlir::FileLineColLoc>()) {
      out << place.getFilename().getValue() << ":" << place.getLine() << ":"
          << place.getColumn() << ": ";
    }
    const bool is_note =
        diagnostic.getSeverity() == mlir::DiagnosticSeverity::Note;
    out << (is_note ? "note: " : "error: ") << diagnostic << "\n";
    return text;
  }

  static bool IsAdaptor(mlir::Pass* pass) {
    return pass->getArgument().empty();
  }

  std::string pass_;
  std::string error_;
  std::string diagnostic_;  // The error as mlir-opt would print it.
  mlir::Operation* verified_ = nullptr;  // Since the last pass began.
  bool invalid_ = false;
  bool declined_ = false;
  int depth_ = 0;  // Passes such as the inliner run pipelines of their own.
};

LinkedPasses::LinkedPasses(mlir::OpPassManager parsed, bool reusable)
    : pristine_(std::make_unique<mlir::OpPassManager>(std::move(parsed))),
      reusable_(reusable) {}

void LinkedPasses::MakeManager(mlir::MLIRContext& context) {
  manager_ = std::make_unique<mlir::PassManager>(
      &context, mlir::ModuleOp::getOperationName());
  static_cast<mlir::OpPassManager&>(*manager_) = *pristine_;
  auto watcher = std::make_unique<Watcher>();
  watcher_ = watcher.get();
  manager_->addInstrumentation(std::move(watcher));
  manager_->enableVerifier(false);
}

LinkedPasses::~LinkedPasses() = default;

absl::StatusOr<std::unique_ptr<LinkedPasses>> LinkedPasses::Create(
    const Pipeline& pipeline, mlir::MLIRContext& context) {
  std::string message;
  llvm::raw_string_ostream errors(message);
  mlir::FailureOr<mlir::OpPassManager> parsed =
      mlir::parsePassPipeline(pipeline.ToString(), errors);
  if (mlir::failed(parsed)) {
    // MLIR's first line names a buffer, and later ones draw a caret under it.
    const llvm::StringRef line = llvm::StringRef(message).split('\n').first;
    const llvm::StringRef text = line.split("error: ").second;
    return Error("bad pipeline: " + (text.empty() ? line : text));
  }
  // Loaded now, the dialects are there in every fork.
  mlir::DialectRegistry needed;
  parsed->getDependentDialects(needed);
  context.appendDialectRegistry(needed);
  for (const llvm::StringRef name : needed.getDialectNames()) {
    context.getOrLoadDialect(name);
  }
  // These keep nothing of a module, and gathering their patterns is slow.
  const bool reusable = llvm::all_of(pipeline.passes, [](const auto& pass) {
    return llvm::is_contained({"canonicalize", "cse", "inline"}, pass.name);
  });
  return std::unique_ptr<LinkedPasses>(
      new LinkedPasses(std::move(*parsed), reusable));
}

Compilation LinkedPasses::Run(mlir::ModuleOp module,
                              std::vector<breakpoints::Block>* hits) {
  if (!manager_ || !reusable_) MakeManager(*module.getContext());
  ForgetPreloadedSchedules(*module.getContext());
  watcher_->Reset();
  const mlir::ScopedDiagnosticHandler handler(
      module.getContext(),
      [&](mlir::Diagnostic& diagnostic) { watcher_->Note(diagnostic); });
  const breakpoints::PipelineScope scope(hits);
  CrashRecorder::NoteInPipeline(true);
  // A pass on a function can break its callers, which it does not see.
  const bool valid = mlir::succeeded(manager_->run(module)) &&
                     !watcher_->Failed() && watcher_->Verify(module);
  CrashRecorder::NoteInPipeline(false);
  return valid ? Compilation() : watcher_->Failure();
}

std::vector<PassDescription> ListLinkedPasses() {
  RegisterLinkedPasses();
  // MLIR has no other way to list them, and prints to standard output.
  const absl::StatusOr<ChildResult> listing = RunForked(
      [] {
        dup2(STDERR_FILENO, STDOUT_FILENO);
        mlir::printRegisteredPasses();
        llvm::outs().flush();
        return std::string();
      },
      {});
  std::vector<PassDescription> passes =
      ParsePassList(listing.ok() ? listing->err : "");
  for (PassDescription& pass : passes) FillInDefaults(pass);
  return passes;
}

}  // namespace morph
