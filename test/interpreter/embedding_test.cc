// What a program that links the interpreter relies on: events, semantics of its
// own, and runs that leave nothing behind.

#include <memory>
#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "llvm/ADT/StringRef.h"
#include "mlir/Dialect/Shape/IR/Shape.h"
#include "source/interpreter/interpreter.h"
#include "source/interpreter/machine/event_handler.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/ir/module_io.h"

namespace morph::interpreter {
namespace {

using ::testing::ElementsAre;

void ConstantSize(mlir::shape::ConstSizeOp op, Execution& execution) {
  execution.SetResult(Value::Index(op.getValue().getSExtValue()));
}

const RegisterSemantics kShape([](SemanticsTable& table) {
  table.Add(ConstantSize);
});

// Logs every event, and stops the run at the one numbered `last`.
class EventLog final : public EventHandler {
 public:
  explicit EventLog(size_t last = SIZE_MAX) : last_(last) {}

  bool WantsEveryOp() const override { return true; }
  bool OnOp(mlir::Operation* op, llvm::ArrayRef<Value> results) override {
    return Add(op->getName().getStringRef(), results);
  }
  bool OnJump(mlir::Block* /*block*/,
              llvm::ArrayRef<Value> arguments) override {
    return Add("jump", arguments);
  }
  bool OnCall(mlir::Operation* /*function*/,
              llvm::ArrayRef<Value> arguments) override {
    return Add("call", arguments);
  }
  bool OnReturn(mlir::Operation* /*function*/,
                llvm::ArrayRef<Value> results) override {
    return Add("return", results);
  }
  bool OnPrint(mlir::Operation* /*op*/, const Value& scalar,
               const llvm::fltSemantics* /*format*/) override {
    return Add("print", scalar);
  }
  void OnUndefinedBehavior(const Outcome& /*outcome*/) override {
    Add("undefined", {});
  }
  void OnUnsupported(const Outcome& /*outcome*/) override {
    Add("unsupported", {});
  }
  void OnExit(const Outcome& /*outcome*/) override { Add("exit", {}); }

  const std::vector<std::string>& events() const { return events_; }

 private:
  bool Add(llvm::StringRef name, llvm::ArrayRef<Value> values) {
    events_.push_back(name.str());
    for (const Value& value : values)
      events_.back() += " " + Describe(value, {});
    return events_.size() < last_;
  }

  size_t last_;
  std::vector<std::string> events_;
};

class Embedding : public testing::Test {
 protected:
  Outcome Run(llvm::StringRef text, const Options& options = {}) {
    module_ = ParseModule(text, "test.mlir", *context_).value();
    return Interpret(*module_, options).value();
  }

 private:
  std::unique_ptr<mlir::MLIRContext> context_ = MakeContext();
  OwnedModule module_;
};

constexpr char kLoop[] = R"(
  func.func @main() {
    affine.for %i = 4 to 6 {
      vector.print %i : index
    }
    return
  })";

TEST_F(Embedding, HandlerSeesEventsInOrder) {
  EventLog log;
  const Outcome watched = Run(kLoop, {.events = &log});
  EXPECT_THAT(log.events(),
              ElementsAre("call", "jump", "jump 4", "print 4", "vector.print",
                          "affine.yield", "jump 5", "print 5", "vector.print",
                          "affine.yield", "affine.for", "func.return", "return",
                          "exit"));
  EXPECT_EQ(watched.steps, Run(kLoop).steps);
}

TEST_F(Embedding, HandlerCanStopAtEveryEvent) {
  for (size_t last = 1; last <= 13; ++last) {
    EventLog log(last);
    EXPECT_EQ(Run(kLoop, {.events = &log}).ending, Ending::kStoppedByHandler);
    ASSERT_EQ(log.events().size(), last + 1);
    EXPECT_EQ(log.events().back(), "exit");
  }
}

TEST_F(Embedding, HandlerSeesWhyARunFails) {
  EventLog undefined;
  Run("func.func @main() { ub.unreachable }", {.events = &undefined});
  EXPECT_THAT(undefined.events(), ElementsAre("call", "jump", "ub.unreachable",
                                              "undefined", "exit"));
  EventLog unsupported;
  Run("func.func @main() { %w = nvvm.read.ptx.sreg.tid.x : i32\n return }",
      {.events = &unsupported});
  EXPECT_THAT(unsupported.events(),
              ElementsAre("call", "jump", "unsupported", "exit"));
}

TEST_F(Embedding, AnotherDialectAddsItsOwnSemantics) {
  const Outcome outcome = Run(R"(
    func.func @main() -> !shape.size {
      %size = shape.const_size 7
      return %size : !shape.size
    })");
  ASSERT_EQ(outcome.results.size(), 1);
  EXPECT_EQ(outcome.results[0].bits(), 7);
}

TEST_F(Embedding, ARunStoppedAtAnyStepLeavesNoValueBehind) {
  constexpr char kProgram[] = R"(
    func.func @square(%v: vector<4xi128>) -> vector<4xi128> {
      %r = arith.muli %v, %v : vector<4xi128>
      return %r : vector<4xi128>
    }
    func.func @main() {
      %v = arith.constant dense<3> : vector<4xi128>
      %m = memref.alloc() : memref<2xvector<4xi128>>
      affine.parallel (%i) = (0) to (2) {
        %r = func.call @square(%v) : (vector<4xi128>) -> vector<4xi128>
        affine.store %r, %m[%i] : memref<2xvector<4xi128>>
      }
      return
    })";
  const int64_t before = ThreadBoxUsage().live_bytes;
  const Outcome whole = Run(kProgram);
  ASSERT_EQ(whole.ending, Ending::kReturned);
  for (int64_t steps = 1; steps < whole.steps; ++steps) {
    EXPECT_EQ(Run(kProgram, {.limits = {.max_steps = steps}}).ending,
              Ending::kLimit);
    EXPECT_EQ(ThreadBoxUsage().live_bytes, before);
  }
}

}  // namespace
}  // namespace morph::interpreter
