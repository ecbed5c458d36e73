#include "source/oracle/checker.h"

#include <unistd.h>

#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include "gtest/gtest.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassRegistry.h"
#include "source/compiler/crash_recorder.h"
#include "source/oracle/failures.h"
#include "source/oracle/native_evidence.h"
#include "source/reduce/reducer.h"
#include "source/triage/reduce_bug.h"

namespace morph {
namespace {

using Kind = Verdict::Kind;

int Recurse(int depth) {
  volatile int here = depth;
  return here < 0 ? 0 : Recurse(depth + 1) + here;
}

// Goes wrong in the way that its option names.
struct FaultyPass
    : mlir::PassWrapper<FaultyPass, mlir::OperationPass<mlir::ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(FaultyPass)
  FaultyPass() = default;
  FaultyPass(const FaultyPass& other) : PassWrapper(other) {}
  llvm::StringRef getArgument() const override { return "faulty"; }

  void runOnOperation() override {
    std::vector<std::string> ballast;
    while (fault == "grow") ballast.emplace_back(1 << 20, 'x');
    while (fault == "spin") getpid();
    if (fault == "recurse" && Recurse(0)) signalPassFailure();
    if (fault == "exit") _exit(0);
    if (fault == "fatal") llvm::report_fatal_error("no luck");
    if (fault != "subtract") return;
    getOperation().walk([](mlir::Operation* op) {
      if (op->getName().getStringRef() != "arith.addi") return;
      mlir::OperationState state(op->getLoc(), "arith.subi", op->getOperands(),
                                 op->getResultTypes());
      op->replaceAllUsesWith(mlir::OpBuilder(op).create(state));
      op->erase();
    });
  }

  Option<std::string> fault{*this, "fault"};
};

const mlir::PassRegistration<FaultyPass> kFaultyPass;

constexpr char kSum[] = R"(
  func.func @main() {
    %a = arith.constant 2 : index
    %b = arith.constant 3 : index
    call @sum(%a, %b) : (index, index) -> ()
    return
  }
  func.func @sum(%a: index, %b: index) {
    %sum = affine.apply affine_map<()[a, b] -> (a + b)>()[%a, %b]
    vector.print %a : index
    vector.print %sum : index
    return
  })";

class CheckerTest : public testing::Test {
 protected:
  Checker Make(llvm::StringRef pipeline, const CheckOptions& options = {}) {
    return Checker::Create(
               *linked_, Pipeline::Parse(pipeline, *context_).value(), options)
        .value();
  }

  Verdict Check(llvm::StringRef pipeline, const CheckOptions& options = {}) {
    return Make(pipeline, options).Check(*module_, reference_).value();
  }

  std::unique_ptr<mlir::MLIRContext> context_ = MakeContext();
  OwnedModule module_ = ParseModule(kSum, "sum", *context_).value();
  Reference reference_{*module_};
  std::unique_ptr<Compiler> linked_ = MakeCompiler("", *context_).value();
};

TEST_F(CheckerTest, EachDeathOfAPassIsAVerdict) {
  EXPECT_EQ(
      Check("cse,faulty{fault=spin}", {.timeout = absl::Milliseconds(200)})
          .reason,
      "faulty ran past the time limit");
  EXPECT_EQ(Check("faulty{fault=grow}", {.memory_bytes = 400 << 20}).reason,
            "faulty grew past the memory limit");
  EXPECT_EQ(Check("faulty{fault=exit}").kind, Kind::kCrash);
  EXPECT_TRUE(
      Check("faulty{fault=fatal}").reason.ends_with("LLVM ERROR: no luck"));
  EXPECT_TRUE(Check("faulty{fault=recurse}")
                  .signature.starts_with("recursion through"));
}

TEST_F(CheckerTest, IsReusableInProcess) {
  const Checker wrong = Make("lower-affine,faulty{fault=subtract},cse");
  const std::string before = PrintModule(*module_);
  for (int i = 0; i < 2; ++i) {
    Verdict verdict =
        wrong.CheckInProcess(*module_, reference_, Detail::kFull).value();
    EXPECT_EQ(verdict.symptom, Verdict::Symptom::kValues);
    EXPECT_EQ(verdict.agreeing_scalars, 1);
    EXPECT_EQ(verdict.expected, "2\n5\n");
    EXPECT_TRUE(wrong.Blame(*module_, reference_, verdict).ok());
    EXPECT_EQ(verdict.pass, "faulty");
  }
  EXPECT_EQ(PrintModule(*module_), before);
  EXPECT_FALSE(Make("cse").CheckInProcess(*module_, reference_)->changed);
  EXPECT_TRUE(Make("inline").CheckInProcess(*module_, reference_)->changed);
}

TEST_F(CheckerTest, TheRecorderTellsAPassFromOurOwnFault) {
  const auto explain = [](llvm::function_ref<void()> work) {
    CrashRecorder recorder;
    const auto die = [&]() -> std::string {
      recorder.Arm();
      work();
      abort();
    };
    return VerdictOnDeath(RunForked(die, {}).value(), recorder);
  };
  const auto run = [&](llvm::StringRef pipeline) {
    Make(pipeline).CheckInProcess(*module_, reference_).IgnoreError();
  };
  EXPECT_EQ(explain([&] { run("cse,faulty{fault=fatal}"); }).pass, "faulty");
  const Verdict ours = explain([&] { run("cse"); });
  EXPECT_TRUE(ours.own_fault);
  EXPECT_FALSE(ours.is_bug());
}

TEST_F(CheckerTest, ConfirmsNatively) {
  EXPECT_EQ(ConfirmNatively(Make("canonicalize"), *module_).kind,
            NativeEvidence::Kind::kAgrees);
  const NativeEvidence evidence =
      ConfirmNatively(Make("lower-affine,faulty{fault=subtract}"), *module_);
  EXPECT_EQ(evidence.kind, NativeEvidence::Kind::kShowsBug);
  EXPECT_NE(evidence.actual, evidence.expected);
}

TEST_F(CheckerTest, ReducesToOnePassBySkippingAhead) {
  const char* const pipeline = "cse,lower-affine,faulty{fault=subtract}";
  const Verdict verdict = Check(pipeline);
  const auto reduce = [&](const ReduceBugOptions& options) {
    return ReduceBug(*module_, reference_, Make(pipeline), verdict, options);
  };
  const ReducedBug bug = reduce({});
  EXPECT_EQ(bug.pipeline.ToString(), "builtin.module(faulty{fault=subtract})");
  EXPECT_EQ(CountOps(*bug.module), 6);

  const ReducedBug late = reduce({.test = {.deadline = absl::InfinitePast()}});
  EXPECT_TRUE(absl::IsDeadlineExceeded(late.stopped));
  EXPECT_EQ(PrintModule(*late.module), PrintModule(*module_));
}

TEST(VerdictTest, SignaturesIgnoreParticulars) {
  EXPECT_EQ(
      WithoutParticulars("'arith.addi' op operand #1 must be 'i32', not @f"),
      "'arith.addi' op operand #_ must be _, not _");
}

}  // namespace
}  // namespace morph
