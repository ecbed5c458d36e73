#include "source/oracle/native.h"

#include "absl/strings/str_cat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ScopedPrinter.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "source/ir/module_io.h"
#include "source/oracle/linked_passes.h"
#include "source/oracle/native_setup.h"
#include "source/support/status.h"

namespace morph {
namespace {

constexpr llvm::StringLiteral kRefusal = "!";
constexpr llvm::StringLiteral kEntry = "morph_entry";

mlir::FunctionOpInterface MainOf(mlir::ModuleOp module) {
  return module.lookupSymbol<mlir::FunctionOpInterface>("main");
}

// mlir-runner prints a result through a stream of its own, out of order with
// what the program prints. This entry prints it last.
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

std::vector<std::string> RunnerCommandFor(llvm::StringRef entry,
                                          llvm::StringRef result) {
  return {absl::StrCat(kMlirPrefix, "/bin/mlir-runner"), "-e", entry.str(),
          "-entry-point-result=" + result.str(),
          absl::StrCat("-shared-libs=", kMlirPrefix,
                       "/lib/libmlir_c_runner_utils.so,", kMlirPrefix,
                       "/lib/libmlir_runner_utils.so")};
}

// The lowered module's text, or kRefusal and why not.
std::string Lower(mlir::ModuleOp module) {
  mlir::MLIRContext& context = *module.getContext();
  if (MainOf(module).getNumResults() > 0) AddPrintingEntry(module);
  const Verdict verdict =
      LinkedPasses::Create(Pipeline::Parse(LoweringPipeline(), context).value(),
                           context)
          .value()
          ->Run(module);
  return verdict.kind == Verdict::Kind::kOk ? PrintModule(module)
                                            : kRefusal.str() + verdict.reason;
}

// mlir-runner's complaint about a program that it never started.
llvm::StringRef RunnersRefusal(const ChildResult& run) {
  if (run.succeeded()) return "";
  const llvm::StringRef err = run.err;
  for (const llvm::StringRef line : llvm::split(err, '\n')) {
    if (line.starts_with("could not parse the input IR") ||
        line.starts_with("Error: ") || line.starts_with("LLVM ERROR")) {
      return err.split('\n').first;
    }
  }
  return "";
}

}  // namespace

llvm::StringRef LoweringPipeline() { return llvm::StringRef(kLowering).trim(); }

std::vector<std::string> RunnerCommand(mlir::ModuleOp module) {
  std::string result = "void";
  if (auto main = MainOf(module); main && main.getNumResults() > 0) {
    result = llvm::to_string(main.getResultTypes().front());
  }
  return RunnerCommandFor("main", result);
}

absl::Status RequireRunner() {
  return FindProgram(absl::StrCat(kMlirPrefix, "/bin/mlir-runner")).status();
}

absl::StatusOr<Transcript> RunNatively(mlir::ModuleOp module,
                                       const ChildLimits& limits) {
  auto main = MainOf(module);
  if (!llvm::isa_and_nonnull<mlir::func::FuncOp, mlir::LLVM::LLVMFuncOp>(
          main.getOperation())) {
    return Error("there is no @main");
  }
  if (main.getNumResults() > 1 ||
      !llvm::all_of(main.getResultTypes(), [](mlir::Type type) {
        return type.isInteger(32) || type.isInteger(64);
      })) {
    return Error("@main returns something other than an i32 or an i64");
  }
  MORPH_ASSIGN_OR_RETURN(const ChildResult lowered,
                         RunForked([&] { return Lower(module); }, limits));
  if (!lowered.succeeded())
    return Error("the lowering " + lowered.DescribeEnd());
  if (llvm::StringRef text = lowered.out; text.consume_front(kRefusal)) {
    return Error("in the lowering, " + text);
  }
  MORPH_ASSIGN_OR_RETURN(
      const ChildResult run,
      RunCommand(
          RunnerCommandFor(
              main.getNumResults() ? kEntry : llvm::StringLiteral("main"),
              "void"),
          limits, lowered.out));
  if (const llvm::StringRef refusal = RunnersRefusal(run); !refusal.empty()) {
    return Error("mlir-runner refuses it: " + refusal.take_front(300));
  }
  // A slow machine, or a slow compilation, says nothing of the program.
  if (run.end == ChildResult::End::kTimedOut ||
      run.end == ChildResult::End::kOutOfMemory) {
    return Error("mlir-runner " + run.DescribeEnd());
  }
  return Transcript{.text = run.out,
                    .ending = run.succeeded() ? "" : run.DescribeEnd()};
}

}  // namespace morph
