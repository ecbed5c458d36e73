#include "source/oracle/driver/stage.h"

#include "llvm/ADT/SetVector.h"
#include "source/interpreter/interpreter.h"
#include "source/interpreter/machine/event_handler.h"
#include "source/oracle/driver/driver_code.h"

namespace morph {
namespace {

struct Judge : interpreter::EventHandler {
  bool OnPrint(mlir::Operation* /*op*/, const interpreter::Value& scalar,
               const llvm::fltSemantics* format) override {
    flags |= scalar.flags() & ~(format ? interpreter::kOpenNanBits : 0);
    return true;
  }

  void OnExit(const interpreter::Outcome& outcome) override {
    flags |= outcome.control_taints;
    trial.steps = outcome.steps;
    trial.ending = outcome.ending;
    trial.prints_poison = flags & interpreter::kPoison;
    if (trial.ending == interpreter::Ending::kUndefinedBehavior) {
      trial.objection = "undefined behaviour";
    } else if (trial.ending != interpreter::Ending::kReturned) {
      trial.objection = interpreter::Summarize(outcome);
    } else if (flags & (interpreter::kOpenChoice | interpreter::kOpenNanBits)) {
      // Such a print cannot be judged.
      trial.objection = "output that depends on an open choice";
    }
  }

  Trial trial;
  interpreter::Flags flags = 0;
};

void MoveContents(mlir::ModuleOp from, mlir::ModuleOp to) {
  to.getBody()->getOperations().splice(to.getBody()->end(),
                                       from.getBody()->getOperations());
}

}  // namespace

Stage::Stage(mlir::ModuleOp module)
    : hidden_(module.clone()),
      shown_(module.cloneWithoutRegions()),
      symbols_(*hidden_) {
  shown_->getBodyRegion().emplaceBlock();
  for (auto function : hidden_->getOps<mlir::FunctionOpInterface>()) {
    if (IsDrivable(function)) functions_.push_back(function);
  }
}

llvm::ArrayRef<mlir::Operation*> Stage::ReferredToBy(mlir::Operation* symbol) {
  const auto [entry, is_new] = references_.try_emplace(symbol);
  std::vector<mlir::Operation*>& found = entry->second;
  if (!is_new) return found;
  mlir::AttrTypeWalker walker;
  walker.addWalk([&](mlir::SymbolRefAttr name) {
    if (mlir::Operation* other = symbols_.lookup(name.getRootReference())) {
      found.push_back(other);
    }
  });
  symbol->walk(
      [&](mlir::Operation* op) { walker.walk(op->getAttrDictionary()); });
  return found;
}

std::vector<mlir::Operation*> Stage::Show(mlir::FunctionOpInterface function) {
  MoveContents(*shown_, *hidden_);
  llvm::SetVector<mlir::Operation*> needed;
  needed.insert(function);
  for (size_t next = 0; next < needed.size(); ++next) {
    needed[next]->moveBefore(shown_->getBody(), shown_->end());
    needed.insert_range(ReferredToBy(needed[next]));
  }
  return {needed.begin(), needed.end()};
}

void Stage::ShowAll() { MoveContents(*hidden_, *shown_); }

Trial Stage::Try(llvm::ArrayRef<protos::AddDriver::Call> calls,
                 int64_t max_steps) {
  std::vector<DriverCall> resolved;
  for (const protos::AddDriver::Call& call : calls) {
    resolved.push_back(
        {symbols_.lookup<mlir::FunctionOpInterface>(call.callee()), &call});
  }
  const std::vector<mlir::Operation*> ops =
      BuildDriver(shown_->getLoc(), "morph trial", "morph trial ", resolved);
  for (mlir::Operation* op : ops) shown_->push_back(op);
  Judge judge;
  const auto outcome =
      interpreter::Interpret(*shown_, {.entry = "morph trial",
                                       .limits = {.max_steps = max_steps},
                                       .events = &judge});
  if (!outcome.ok()) {
    judge.trial.objection = std::string(outcome.status().message());
  }
  for (mlir::Operation* op : ops) op->erase();
  return judge.trial;
}

}  // namespace morph
