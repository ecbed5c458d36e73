#include "source/oracle/observed_facts.h"

#include <algorithm>
#include <memory>

#include "protos/observed.pb.h"
#include "source/engine/variant.h"
#include "source/facts/derivation.h"
#include "source/interpreter/interpreter.h"
#include "source/interpreter/machine/event_handler.h"
#include "source/ir/fingerprint.h"
#include "source/ir/surroundings.h"
#include "source/oracle/reference.h"
#include "source/support/status.h"

namespace morph {
namespace {

bool IsObservable(mlir::Type type) {
  return type.isF32() || type.isF64() ||
         (type.isIntOrIndex() && IntegerWidth(type) > 0 &&
          IntegerWidth(type) <= 64);
}

class RunObserver : public interpreter::EventHandler {
 public:
  bool WantsEveryOp() const override { return true; }

  bool OnOp(mlir::Operation* op,
            llvm::ArrayRef<interpreter::Value> results) override {
    executed_.insert(op->getBlock());
    return NoteValues(op->getResults(), results);
  }

  bool OnJump(mlir::Block* block,
              llvm::ArrayRef<interpreter::Value> arguments) override {
    executed_.insert(block);
    return NoteValues(block->getArguments(), arguments);
  }

  void Describe(const IndexedModule& module,
                protos::RecordObservedFacts& facts) const {
    module.root().walk([&](mlir::Block* block) {
      if (block->empty() || !Survey(module, &block->front()).in_control_flow)
        return;
      if (!executed_.contains(block))
        return facts.add_unexecuted_blocks(module.IdOf(block));
      for (const mlir::Value argument : block->getArguments()) {
        DescribeValue(module, argument, facts);
      }
      for (mlir::Operation& op : *block) {
        for (const mlir::Value result : op.getResults())
          DescribeValue(module, result, facts);
      }
    });
  }

 private:
  struct Seen {
    int64_t least = INT64_MAX;
    int64_t greatest = INT64_MIN;
    bool uncertain = false;
  };

  // Stops the run at an integer that another machine might compute otherwise,
  // since the path, and with it every fact, could depend on that.
  bool NoteValues(mlir::ValueRange names,
                  llvm::ArrayRef<interpreter::Value> values) {
    for (const auto [name, value] : llvm::zip(names, values)) {
      if (name.getType().isIntOrIndex() && value.taints()) return false;
      if (!IsObservable(name.getType())) continue;
      Seen& seen = seen_[name];
      seen.uncertain |= value.flags() != 0;
      if (seen.uncertain) continue;
      const int64_t bits = value.ToInteger().getSExtValue();
      seen.least = std::min(seen.least, bits);
      seen.greatest = std::max(seen.greatest, bits);
    }
    return true;
  }

  void DescribeValue(const IndexedModule& module, mlir::Value value,
                     protos::RecordObservedFacts& facts) const {
    const auto found = seen_.find(value);
    if (found == seen_.end() || found->second.uncertain || LiteralOf(value))
      return;
    const auto [least, greatest, uncertain] = found->second;
    protos::RecordObservedFacts::Value& observed = *facts.add_values();
    observed.set_id(module.IdOf(value));
    const mlir::Type type = value.getType();
    auto real = llvm::dyn_cast<mlir::FloatType>(type);
    const llvm::APInt bits(real ? real.getWidth() : IntegerWidth(type), least,
                           /*isSigned=*/true);
    if (least != greatest) {
      if (real) return;
      observed.add_range(least);
      observed.add_range(greatest);
    } else if (!real) {
      observed.set_constant(
          module.spelling().Of(mlir::IntegerAttr::get(type, bits)));
    } else if (const llvm::APFloat number(real.getFloatSemantics(), bits);
               !number.isNaN()) {
      observed.set_constant(
          module.spelling().Of(mlir::FloatAttr::get(type, number)));
    }
  }

  llvm::DenseSet<mlir::Block*> executed_;
  llvm::DenseMap<mlir::Value, Seen> seen_;
};

}  // namespace

absl::Status AppendObservedFacts(Original& original,
                                 const interpreter::Limits& limits,
                                 std::vector<Step>& steps) {
  Variant variant(original, Checking::kTouched);
  Serial last = 0;
  for (const Step& step : steps) {
    variant.Apply(step);
    last = std::max(last, step.serial);
  }
  if (!IsClosedProgram(variant.module()))
    return Error("there is no @main to run");
  const Verdict itself = Reference(variant.module(), limits).JudgeItself();
  if (itself.kind != Verdict::Kind::kOk) return Error(itself.reason);

  RunObserver observer;
  MORPH_ASSIGN_OR_RETURN(
      const interpreter::Outcome outcome,
      interpreter::Interpret(
          variant.module(),
          {.limits = limits, .deterministic = true, .events = &observer}));
  if (outcome.ending != interpreter::Ending::kReturned) {
    return Error(
        "the run does not return, or an integer depends on an inexact or open "
        "result");
  }
  const auto facts = std::make_shared<protos::RecordObservedFacts>();
  facts->set_fingerprint(Fingerprint(variant.module()));
  observer.Describe(variant.editor(), *facts);
  steps.push_back({last + 1, facts});
  return absl::OkStatus();
}

}  // namespace morph
