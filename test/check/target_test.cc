#include "source/oracle/target.h"

#include <unistd.h>

#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include "gtest/gtest.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassRegistry.h"
#include "source/oracle/black_box.h"
#include "source/oracle/diagnosis.h"
#include "source/oracle/reduce_bug.h"
#include "source/reduce/reducer.h"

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
    if (llvm::StringRef(fault).starts_with("drop")) {
      getOperation().walk([](mlir::Operation* op) { op->dropAllUses(); });
    }
    if (fault == "drop-and-die") std::abort();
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

class TargetTest : public testing::Test {
 protected:
  Target& Make(llvm::StringRef pipeline, Target::Options options = {}) {
    options.pipeline = Pipeline::Parse(pipeline, *context_).value();
    return *targets_.emplace_back(Target::Create(options, *context_).value());
  }

  Verdict Check(llvm::StringRef pipeline, const Target::Options& options = {}) {
    return Make(pipeline, options).Check(*module_, reference_).value();
  }

  std::unique_ptr<mlir::MLIRContext> context_ = MakeContext();
  OwnedModule module_ = ParseModule(kSum, "sum", *context_).value();
  Reference reference_{*module_};
  std::vector<std::unique_ptr<Target>> targets_;
};

TEST_F(TargetTest, EachDeathOfAPassIsAVerdict) {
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

TEST_F(TargetTest, AnErasedValueIsSeenEvenAfterACrash) {
  const auto clues = [&](const char* pipeline, Kind kind) {
    const Verdict verdict = Check(pipeline);
    EXPECT_EQ(verdict.kind, kind);
    return Diagnose(*module_, Make(pipeline), reference_, verdict).clues;
  };
  const std::string before = PrintModule(*module_);
  const std::vector<std::string> erased = {kErasedValue};
  EXPECT_EQ(clues("faulty{fault=drop}", Kind::kInvalidIr), erased);
  EXPECT_EQ(clues("faulty{fault=drop-and-die}", Kind::kCrash), erased);
  EXPECT_TRUE(clues("faulty{fault=fatal}", Kind::kCrash).empty());
  EXPECT_TRUE(clues("faulty{fault=recurse}", Kind::kCrash).empty());
  EXPECT_EQ(PrintModule(*module_), before);
}

TEST_F(TargetTest, ReversedBoundsAreAClueAndEqualOnesAreNot) {
  const auto is_reversed = [&](const std::string& loop) {
    const OwnedModule module = ParseModule(R"(
      func.func @f(%unknown: index) {
        %one = arith.constant 1 : index
        %two = arith.constant 2 : index
        )" + loop + " {}\nreturn }",
                                           "loop", *context_)
                                   .value();
    return llvm::is_contained(Diagnose(*module, Make("cse"), Reference(*module),
                                       {.kind = Kind::kHang})
                                  .clues,
                              kReversedBounds);
  };
  EXPECT_TRUE(is_reversed("scf.for %i = %two to %one step %one"));
  EXPECT_FALSE(is_reversed("scf.for %i = %two to %two step %one"));
  EXPECT_TRUE(
      is_reversed("affine.for %i = 0 to affine_map<(d) -> (d - 2)>(%one)"));
  EXPECT_TRUE(
      is_reversed("affine.for %i = 4 to min affine_map<() -> (5, 3)>()"));
  EXPECT_FALSE(is_reversed("affine.for %i = %two to 2"));
  EXPECT_FALSE(is_reversed("affine.for %i = %unknown to -1"));
}

TEST_F(TargetTest, ABlockThatOnlyReachesItselfIsAClue) {
  const auto clues = [&](const std::string& first_jump) {
    const OwnedModule module =
        ParseModule("func.func @f(%again: i1) { cf.br " + first_jump + R"(
      ^loop:
        cf.cond_br %again, ^loop, ^end
      ^end:
        return
      })",
                    "blocks", *context_)
            .value();
    return Diagnose(*module, Make("cse"), Reference(*module),
                    {.kind = Kind::kCrash})
        .clues;
  };
  EXPECT_EQ(clues("^end"), std::vector<std::string>{kUnreachableBlock});
  EXPECT_TRUE(clues("^loop").empty());
}

TEST_F(TargetTest, IsReusableInProcess) {
  Target& wrong = Make("lower-affine,faulty{fault=subtract},cse");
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

TEST_F(TargetTest, BlackBoxTellsAPassFromOurOwnFault) {
  const auto explain = [](llvm::function_ref<void()> work) {
    BlackBox box;
    const auto die = [&]() -> std::string {
      box.Arm();
      work();
      abort();
    };
    return box.Explain(RunForked(die, {}).value());
  };
  const auto run = [&](llvm::StringRef pipeline) {
    Make(pipeline).CheckInProcess(*module_, reference_).IgnoreError();
  };
  EXPECT_EQ(explain([&] { run("cse,faulty{fault=fatal}"); }).pass, "faulty");
  const Verdict ours = explain([&] { run("cse"); });
  EXPECT_TRUE(ours.own_fault);
  EXPECT_FALSE(ours.is_bug());
}

TEST_F(TargetTest, ConfirmsNatively) {
  EXPECT_EQ(Make("canonicalize").ConfirmNatively(*module_).kind,
            NativeEvidence::Kind::kAgrees);
  const NativeEvidence evidence =
      Make("lower-affine,faulty{fault=subtract}").ConfirmNatively(*module_);
  EXPECT_EQ(evidence.kind, NativeEvidence::Kind::kShowsBug);
  EXPECT_NE(evidence.actual, evidence.expected);
}

TEST_F(TargetTest, ReducesToOnePassBySkippingAhead) {
  const char* const pipeline = "cse,lower-affine,faulty{fault=subtract}";
  const Verdict verdict = Check(pipeline);
  const auto reduce = [&](const ReduceBugOptions& options) {
    return ReduceBug(*module_, reference_, Make(pipeline), verdict, options);
  };
  EXPECT_EQ(reduce({}).pipeline.passes.size(), 2);
  const ReducedBug bug = reduce({.skip_ahead = true});
  EXPECT_EQ(bug.pipeline.ToString(), "builtin.module(faulty{fault=subtract})");
  EXPECT_EQ(CountOps(*bug.module), 6);

  const ReducedBug late = reduce({.test = {.deadline = absl::InfinitePast()}});
  EXPECT_TRUE(absl::IsDeadlineExceeded(late.stopped));
  EXPECT_EQ(PrintModule(*late.module), PrintModule(*module_));
}

TEST_F(TargetTest, AFoldersBugIsPutDownToTheCanonicalizer) {
  const OwnedModule module = ParseModule(R"(
      func.func @narrow(%n: index) -> index {
        %low = arith.index_cast %n : index to i8
        %back = arith.index_cast %low : i8 to index
        return %back : index
      }
      func.func @main() {
        %n = arith.constant 300 : index
        %r = call @narrow(%n) : (index) -> index
        vector.print %r : index
        return
      })",
                                         "casts", *context_)
                                 .value();
  const Reference reference(*module);
  Target& target = Make("inline");
  const Verdict verdict = target.Check(*module, reference).value();
  EXPECT_EQ(ReduceBug(*module, reference, target, verdict, {.skip_ahead = true})
                .pipeline.ToString(),
            "builtin.module(canonicalize)");
}

TEST(VerdictTest, SignaturesIgnoreParticulars) {
  EXPECT_EQ(
      WithoutParticulars("'arith.addi' op operand #1 must be 'i32', not @f"),
      "'arith.addi' op operand #_ must be _, not _");
}

}  // namespace
}  // namespace morph
