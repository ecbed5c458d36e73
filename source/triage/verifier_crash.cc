#include "source/triage/verifier_crash.h"

#include <string>
#include <vector>

#include "mlir/IR/Iterators.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "source/compiler/crash_recorder.h"
#include "source/support/version.h"

namespace morph {
namespace {

// The reducer takes valid modules only, so this drops what nothing uses.
std::string WithoutUnusedOps(const std::string& text,
                             mlir::MLIRContext& context) {
  const mlir::ScopedDiagnosticHandler silence(&context,
                                              [](mlir::Diagnostic&) {});
  const OwnedModule module = mlir::parseSourceString<mlir::ModuleOp>(
      text, mlir::ParserConfig(&context, /*verifyAfterParse=*/false));
  if (!module) return text;
  mlir::ModuleOp root = *module;
  root.getBody()->walk<mlir::WalkOrder::PostOrder, mlir::ReverseIterator>(
      [&](mlir::Operation* op) {
        if (!op->use_empty() || op->hasTrait<mlir::OpTrait::IsTerminator>())
          return;
        mlir::Block* block = op->getBlock();
        const mlir::Block::iterator next = std::next(op->getIterator());
        op->remove();
        if (Survives([&] { (void)mlir::verify(root); })) {
          block->getOperations().insert(next, op);
        } else {
          op->destroy();
        }
      });
  return PrintModule(root, {.generic = true});
}

}  // namespace

Suspect SuspectFor(const VerifierCrash& crash) {
  Suspect suspect = {.seed = crash.op_name, .seed_module = crash.module};
  suspect.verdict.kind = Verdict::Kind::kCrash;
  suspect.verdict.pass = kVerifier;
  suspect.verdict.signature = crash.op_name;
  return suspect;
}

std::optional<Case> DescribeVerifierCrash(const Suspect& suspect,
                                          Compiler& compiler,
                                          const ChildLimits& limits) {
  mlir::MLIRContext& context = compiler.context();
  const absl::StatusOr<ChildResult> cut = RunForked(
      [&] { return WithoutUnusedOps(suspect.seed_module, context); }, limits);
  const std::string text =
      cut.ok() && cut->succeeded() ? cut->out : suspect.seed_module;
  CrashRecorder recorder;
  const absl::StatusOr<ChildResult> read = RunForked(
      [&] {
        recorder.Arm();
        CrashRecorder::NoteInPipeline(true);
        CrashRecorder::NotePass(kVerifier);
        ParseModule(text, "reproducer.mlir", context).IgnoreError();
        return std::string();
      },
      limits);
  if (!read.ok() || read->end != ChildResult::End::kSignalled)
    return std::nullopt;
  const Compilation death = recorder.Explain(*read, /*thorough=*/true);
  return Case{
      .kind = BugKind::kCrash,
      .pass = kVerifier,
      .pipeline = Pipeline().ToString(),
      .compiler_version = compiler.Version(),
      .tool_version = kToolVersion,
      .mlir_version = kMlirVersion,
      .reason = death.reason,
      .signature = death.signature,
      .diagnostics = death.diagnostics,
      .stack =
          llvm::ArrayRef(death.stack).take_until([](llvm::StringRef frame) {
            return frame.starts_with("morph::");
          }),
      .op_count = static_cast<int64_t>(llvm::StringRef(text).count("\"(")),
      .cause = {.diagnosed = true, .ops = {suspect.seed}},
      .reproducer = text};
}

}  // namespace morph
