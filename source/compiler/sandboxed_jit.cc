#include "source/compiler/sandboxed_jit.h"

#include <dlfcn.h>
#include <unistd.h>

#include <cstdio>
#include <memory>
#include <utility>

#include "llvm/ExecutionEngine/Orc/AbsoluteSymbols.h"
#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/TargetSelect.h"
#include "mlir/Target/LLVMIR/Dialect/All.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "source/process/sandbox.h"
#include "source/support/status.h"

namespace morph {
namespace {

namespace orc = llvm::orc;

constexpr llvm::StringLiteral kCFunctions[] = {
    "abort",   "abs",     "aligned_alloc", "bcmp",           "calloc",
    "free",    "labs",    "llabs",         "posix_memalign", "malloc",
    "memchr",  "memcmp",  "memcpy",        "memmove",        "memset",
    "printf",  "putchar", "puts",          "realloc",        "snprintf",
    "sprintf", "strcat",  "strchr",        "strcmp",         "strcpy",
    "strlen",  "strncmp", "strncpy",       "__assert_fail",  "frexp",
    "frexpf",  "ldexp",   "ldexpf",        "modf",           "modff"};

// The C library's own would run the destructors of mlir-morph.
[[noreturn]] void Exit(int status) {
  std::fflush(stdout);
  _exit(status);
}

// Null for what a program may not use.
void* AllowedSymbol(const std::string& name) {
  if (name == "exit") return reinterpret_cast<void*>(&Exit);
  void* address = dlsym(RTLD_DEFAULT, name.c_str());
  if (!address || llvm::is_contained(kCFunctions, name)) return address;
  Dl_info home = {};
  if (!dladdr(address, &home)) return nullptr;
  const llvm::StringRef library = llvm::sys::path::filename(home.dli_fname);
  const bool allowed = library.starts_with("libm.so") ||
                       library.starts_with("libgcc_s.so") ||
                       library.starts_with("libmlir_");
  return allowed ? address : nullptr;
}

class AllowedSymbols final : public orc::DefinitionGenerator {
 public:
  llvm::Error tryToGenerate(orc::LookupState&, orc::LookupKind,
                            orc::JITDylib& library, orc::JITDylibLookupFlags,
                            const orc::SymbolLookupSet& wanted) override {
    orc::SymbolMap found;
    for (const auto& [name, flags] : wanted) {
      if (void* address = AllowedSymbol((*name).str())) {
        found[name] = {orc::ExecutorAddr::fromPtr(address),
                       llvm::JITSymbolFlags::Exported};
      }
    }
    if (found.empty()) return llvm::Error::success();
    return library.define(orc::absoluteSymbols(std::move(found)));
  }
};

absl::Status AsStatus(llvm::Error error) {
  return error ? Error(llvm::toString(std::move(error))) : absl::OkStatus();
}

absl::StatusOr<std::unique_ptr<orc::LLJIT>> MakeJit() {
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  llvm::InitializeNativeTargetAsmParser();
  auto jit = orc::LLJITBuilder()
                 .setProcessSymbolsJITDylibSetup([](orc::LLJIT& made) {
                   orc::JITDylib& host =
                       made.getExecutionSession().createBareJITDylib("host");
                   host.addGenerator(std::make_unique<AllowedSymbols>());
                   return llvm::Expected<orc::JITDylibSP>(&host);
                 })
                 .create();
  if (!jit) return AsStatus(jit.takeError());
  return std::move(*jit);
}

absl::StatusOr<orc::ThreadSafeModule> Translate(mlir::ModuleOp module,
                                                const orc::LLJIT& jit) {
  mlir::DialectRegistry translations;
  mlir::registerAllToLLVMIRTranslations(translations);
  module.getContext()->appendDialectRegistry(translations);
  std::string complaint;
  const mlir::ScopedDiagnosticHandler handler(
      module.getContext(), [&](mlir::Diagnostic& diagnostic) {
        if (complaint.empty()) complaint = diagnostic.str();
      });
  auto context = std::make_unique<llvm::LLVMContext>();
  std::unique_ptr<llvm::Module> code =
      mlir::translateModuleToLLVMIR(module, *context);
  if (!code) return Error("it does not translate to LLVM IR: " + complaint);
  for (const llvm::GlobalValue& global : code->global_values()) {
    if (global.isDeclaration() && !global.use_empty() &&
        !global.getName().starts_with("llvm.") &&
        !AllowedSymbol(global.getName().str())) {
      return Error("machine code may not use @" + global.getName());
    }
  }
  code->setDataLayout(jit.getDataLayout());
  code->setTargetTriple(jit.getTargetTriple());
  return orc::ThreadSafeModule(std::move(code), std::move(context));
}

}  // namespace

absl::Status RunInSandbox(mlir::ModuleOp module, const std::string& entry,
                          llvm::ArrayRef<std::string> libraries,
                          llvm::function_ref<void()> on_start) {
  for (const std::string& library : libraries) {
    if (!dlopen(library.c_str(), RTLD_NOW | RTLD_GLOBAL)) {
      return Error(dlerror());
    }
  }
  MORPH_ASSIGN_OR_RETURN(const std::unique_ptr<orc::LLJIT> jit, MakeJit());
  MORPH_RETURN_IF_ERROR(EnterSandbox());
  MORPH_ASSIGN_OR_RETURN(orc::ThreadSafeModule code, Translate(module, *jit));
  MORPH_RETURN_IF_ERROR(AsStatus(jit->addIRModule(std::move(code))));
  llvm::Expected<orc::ExecutorAddr> start = jit->lookup(entry);
  if (!start) return AsStatus(start.takeError());
  on_start();
  MORPH_RETURN_IF_ERROR(AsStatus(jit->initialize(jit->getMainJITDylib())));
  start->toPtr<void()>()();
  Exit(AsStatus(jit->deinitialize(jit->getMainJITDylib())).ok() ? 0 : 1);
}

}  // namespace morph
