#include "source/ir/module_io.h"

#include <utility>

#include "absl/strings/str_replace.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Verifier.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Target/LLVMIR/Dialect/All.h"
#include "source/ir/custom_form.h"
#include "source/ir/external_resources.h"
#include "source/ir/limits.h"
#include "source/ir/llvm_import.h"
#include "source/ir/wide_floats.h"
#include "source/support/files.h"
#include "source/support/status.h"

namespace morph {
namespace {

// Keeps the first error that MLIR reports while it lives.
class FirstError : public mlir::ScopedDiagnosticHandler {
 public:
  FirstError(mlir::MLIRContext* context, llvm::StringRef file)
      : ScopedDiagnosticHandler(context), file_(file) {
    setHandler([this](mlir::Diagnostic& diagnostic) { Note(diagnostic); });
  }

  absl::Status status() const {
    return Error(message_.empty() ? file_ + ": not a valid module" : message_);
  }

 private:
  void Note(mlir::Diagnostic& diagnostic) {
    if (diagnostic.getSeverity() != mlir::DiagnosticSeverity::Error ||
        !message_.empty()) {
      return;
    }
    llvm::raw_string_ostream out(message_);
    auto place =
        diagnostic.getLocation()->findInstanceOf<mlir::FileLineColLoc>();
    const bool located = place && place.getLine() > 0;
    if (!file_.empty() && (!located || place.getFilename() != file_)) {
      out << file_ << ": ";
    }
    if (located) {
      out << place.getFilename().getValue() << ":" << place.getLine() << ":"
          << place.getColumn() << ": ";
    }
    out << diagnostic;
  }

  std::string file_;
  std::string message_;
};

}  // namespace

mlir::DialectRegistry& Dialects() {
  static mlir::DialectRegistry* const registry = [] {
    auto* all = new mlir::DialectRegistry;
    mlir::registerAllDialects(*all);
    mlir::registerAllExtensions(*all);
    mlir::registerAllFromLLVMIRTranslations(*all);
    return all;
  }();
  return *registry;
}

std::unique_ptr<mlir::MLIRContext> MakeContext(
    bool allow_unregistered_dialects) {
  auto context = std::make_unique<mlir::MLIRContext>(
      Dialects(), mlir::MLIRContext::Threading::DISABLED);
  context->allowUnregisteredDialects(allow_unregistered_dialects);
  context->printOpOnDiagnostic(false);
  return context;
}

absl::StatusOr<OwnedModule> ParseModule(llvm::StringRef contents,
                                        llvm::StringRef name,
                                        mlir::MLIRContext& context) {
  if (llvm::hasUTF16ByteOrderMark({contents.data(), contents.size()})) {
    return Error(name + ": the file is UTF-16; save it as UTF-8");
  }
  contents.consume_front("\xEF\xBB\xBF");
  auto buffer = llvm::MemoryBuffer::getMemBufferCopy(contents, name);
  const bool is_llvm = name.ends_with(".ll") || name.ends_with(".bc");
  if (!name.ends_with(".bc") && !mlir::isBytecode(*buffer)) {
    MORPH_RETURN_IF_ERROR(
        CheckTextNesting(contents, name, is_llvm ? ";" : "//"));
  }

  const FirstError error(&context, name);
  const auto sources = std::make_shared<llvm::SourceMgr>();
  mlir::FallbackAsmResourceMap resources;
  OwnedModule module;
  if (is_llvm) {
    MORPH_ASSIGN_OR_RETURN(module, ImportLlvm(*buffer, context, llvm::errs()));
  } else {
    sources->AddNewSourceBuffer(std::move(buffer), llvm::SMLoc());
    module = mlir::parseSourceFile<mlir::ModuleOp>(
        sources,
        mlir::ParserConfig(&context, /*verifyAfterParse=*/false, &resources));
  }
  if (!module) return error.status();
  if (RegionsNestTooDeeply(*module)) {
    module.release();  // Destroying it would overflow the stack.
    return Error(name + ": " + PastTheNestingLimit());
  }
  if (mlir::failed(mlir::verify(*module))) return error.status();
  AttachExternalResources(resources, *module);
  return module;
}

absl::StatusOr<OwnedModule> LoadModule(llvm::StringRef path,
                                       mlir::MLIRContext& context) {
  MORPH_ASSIGN_OR_RETURN(const std::string contents, ReadFile(path));
  return ParseModule(contents, path == "-" ? "<stdin>" : path, context);
}

absl::Status VerifyModule(mlir::ModuleOp module) {
  const FirstError error(module.getContext(), "");
  return mlir::failed(mlir::verify(module)) ? error.status() : absl::OkStatus();
}

std::string PrintModule(mlir::ModuleOp module, PrintOptions options) {
  std::string result;
  llvm::raw_string_ostream out(result);
  if (options.bytecode) {
    // Bytecode records the order of use lists; a clone's is canonical.
    const OwnedModule clone = module.clone();
    mlir::BytecodeWriterConfig config;
    for (auto& printer : ExternalResourcesOf(module)) {
      config.attachResourcePrinter(std::move(printer));
    }
    // This fails only when an older bytecode version is asked for.
    (void)mlir::writeBytecodeToFile(*clone, out, config);
    return result;
  }
  out.SetBuffered();
  mlir::AsmState state(module, mlir::OpPrintingFlags()
                                   .assumeVerified()
                                   .printGenericOpForm(options.generic ||
                                                       NeedsGenericForm(module))
                                   .useLocalScope(!options.aliases)
                                   .enableDebugInfo(options.locations));
  for (auto& printer : ExternalResourcesOf(module)) {
    state.attachResourcePrinter(std::move(printer));
  }
  module->print(out, state);
  out.flush();
  if (!result.ends_with('\n')) result += '\n';
  // MLIR's parser would take the next op's result for this print's operand.
  return WithExactFloats(
      absl::StrReplaceAll(result, {{" vector.print\n",
                                    " vector.print punctuation <newline>\n"}}),
      *module.getContext());
}

}  // namespace morph
