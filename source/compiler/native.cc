#include "source/compiler/native.h"

#include <unistd.h>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "llvm/Support/FileUtilities.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "source/compiler/linked_passes.h"
#include "source/compiler/lowering.h"
#include "source/compiler/native_setup.h"
#include "source/compiler/sandboxed_jit.h"
#include "source/compiler/through_cpp.h"
#include "source/process/shared_memory.h"
#include "source/support/files.h"
#include "source/support/status.h"

namespace morph {
namespace {

// What the child prints before the program starts, or in place of it.
constexpr llvm::StringLiteral kStarted = "\x01started\n";
constexpr llvm::StringLiteral kRefused = "\x01refused\n";
constexpr llvm::StringLiteral kEntry = "morph_entry";

mlir::FunctionOpInterface MainOf(mlir::ModuleOp module) {
  return module.lookupSymbol<mlir::FunctionOpInterface>("main");
}

// An entry that prints @main's result after what the program prints.
void AddPrintingEntry(mlir::ModuleOp module) {
  module.getContext()
      ->loadDialect<mlir::func::FuncDialect, mlir::vector::VectorDialect>();
  auto builder =
      mlir::ImplicitLocOpBuilder::atBlockEnd(module.getLoc(), module.getBody());
  auto entry = mlir::func::FuncOp::create(builder, kEntry,
                                          builder.getFunctionType({}, {}));
  builder.setInsertionPointToStart(entry.addEntryBlock());
  mlir::Operation* main = MainOf(module);
  mlir::Operation* call = nullptr;
  if (auto function = llvm::dyn_cast<mlir::LLVM::LLVMFuncOp>(main)) {
    call = mlir::LLVM::CallOp::create(builder, function, mlir::ValueRange());
  } else {
    call = mlir::func::CallOp::create(builder,
                                      llvm::cast<mlir::func::FuncOp>(main));
  }
  mlir::vector::PrintOp::create(builder, call->getResult(0));
  mlir::func::ReturnOp::create(builder);
}

absl::Status Lower(mlir::ModuleOp module, llvm::StringRef pipeline) {
  mlir::MLIRContext& context = *module.getContext();
  MORPH_ASSIGN_OR_RETURN(const Pipeline lowering,
                         Pipeline::Parse(pipeline, context));
  MORPH_ASSIGN_OR_RETURN(const auto passes,
                         LinkedPasses::Create(lowering, context));
  if (const Compilation lowered = passes->Run(module);
      lowered.end != Compilation::End::kDone) {
    return Error("in the lowering, " + lowered.reason);
  }
  return absl::OkStatus();
}

absl::Status Prepare(mlir::ModuleOp module, const std::string& preparation) {
  llvm::SmallString<128> library;
  llvm::FileRemover remover;
  if (llvm::StringRef(preparation).contains(kPackLibraryName)) {
    if (const std::error_code error =
            llvm::sys::fs::createTemporaryFile("lower-packs", "mlir", library))
      return Error("cannot make a temporary file: " + error.message());
    remover.setFile(library);
    MORPH_RETURN_IF_ERROR(WriteFile(library, PackLibrary()));
  }
  return Lower(module,
               "builtin.module(" +
                   absl::StrReplaceAll(preparation, {{kPackLibraryName.str(),
                                                      std::string(library)}}) +
                   ")");
}

// In a fork, which ends here unless the program cannot be run.
absl::Status LowerAndRun(mlir::ModuleOp module,
                         const std::string& preparation) {
  StopSharingMemory();
  if (!preparation.empty() && !LeadsToCpp(preparation))
    MORPH_RETURN_IF_ERROR(Prepare(module, preparation));
  if (!llvm::isa_and_nonnull<mlir::func::FuncOp, mlir::LLVM::LLVMFuncOp>(
          MainOf(module).getOperation()))
    return Error("there is no @main");
  const bool has_result =
      MainOf(module).getNumResults() > 0 && !LeadsToCpp(preparation);
  if (has_result) AddPrintingEntry(module);
  MORPH_RETURN_IF_ERROR(Lower(module, LoweringPipeline()));
  return RunInSandbox(module, has_result ? kEntry.str() : "main",
                      RunnerLibraries(), [] { llvm::errs() << kStarted; });
}

}  // namespace

std::string StockTool(llvm::StringRef name) {
  return absl::StrCat(kMlirPrefix, "/bin/", name.str());
}

std::vector<std::string> RunnerLibraries() {
  return {absl::StrCat(kMlirPrefix, "/lib/libmlir_c_runner_utils.so"),
          absl::StrCat(kMlirPrefix, "/lib/libmlir_runner_utils.so")};
}

absl::Status RequireRunnerLibraries() {
  for (const std::string& library : RunnerLibraries()) {
    if (!llvm::sys::fs::exists(library)) {
      return Error("machine code needs " + library + ", which is missing");
    }
  }
  return absl::OkStatus();
}

absl::StatusOr<NativeRun> RunNatively(mlir::ModuleOp module,
                                      const ChildLimits& limits) {
  auto main = MainOf(module);
  if (!main) return Error("there is no @main");
  if (main.getNumResults() > 1 ||
      !llvm::all_of(main.getResultTypes(), [](mlir::Type type) {
        return type.isInteger(32) || type.isInteger(64);
      })) {
    return Error("@main returns something other than an i32 or an i64");
  }
  const std::string preparation = PreparationFor(module);
  OwnedModule compiled;
  if (LeadsToCpp(preparation)) {
    MORPH_ASSIGN_OR_RETURN(compiled,
                           CompileThroughCpp(module, preparation, limits));
    module = *compiled;
  }
  MORPH_ASSIGN_OR_RETURN(
      const ChildResult run,
      RunForked(
          [&] {
            const absl::Status why = LowerAndRun(module, preparation);
            llvm::errs() << kRefused << std::string(why.message());
            return std::string();
          },
          limits));
  const llvm::StringRef printed = run.err;
  if (!printed.contains(kStarted)) {
    return Error(printed.contains(kRefused)
                     ? printed.split(kRefused).second.take_front(400).str()
                     : "making machine code " + run.DescribeEnd());
  }
  // A slow machine says nothing of the program.
  if (run.end == ChildResult::End::kTimedOut ||
      run.end == ChildResult::End::kOutOfMemory) {
    return Error("the machine code " + run.DescribeEnd());
  }
  return NativeRun{.output = printed.split(kStarted).second.str(),
                   .ending = run.succeeded() ? "" : run.DescribeEnd()};
}

}  // namespace morph
