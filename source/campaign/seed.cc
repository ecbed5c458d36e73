#include "source/campaign/seed.h"

#include "llvm/Support/xxhash.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "source/engine/replayer.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/ir/schedule.h"
#include "source/oracle/driver/add_driver.h"
#include "source/reduce/reducer.h"
#include "source/support/text.h"
#include "source/triage/describe.h"

namespace morph {

std::vector<std::string> OpNamesOf(mlir::ModuleOp module) {
  llvm::SmallDenseSet<mlir::OperationName, 32> seen;
  std::vector<std::string> names;
  module.getBody()->walk([&](mlir::Operation* op) {
    if (seen.insert(op->getName()).second)
      names.emplace_back(op->getName().getStringRef());
  });
  llvm::sort(names);
  return names;
}

bool MayRun(mlir::ModuleOp module) {
  // What is unknown may lie in dead code.
  if (IsClosedProgram(module) &&
      module.lookupSymbol("main")->getRegion(0).hasOneBlock() &&
      Reference(module, {.max_steps = 20'000}).ended()) {
    return true;
  }
  const mlir::WalkResult walk = module.getBody()->walk([](mlir::Operation* op) {
    // The op around a terminator gives it its meaning.
    return op->hasTrait<mlir::OpTrait::IsTerminator>() ||
                   IsPartOfSchedule(op) ||
                   interpreter::SemanticsTable::Get().Find(op->getName())
               ? mlir::WalkResult::advance()
               : mlir::WalkResult::interrupt();
  });
  return !walk.wasInterrupted() &&
         !module.getOps<mlir::FunctionOpInterface>().empty();
}

Seed::Seed(const std::string& name, OwnedModule module)
    : name_(AsUtf8(name)),
      key_(llvm::xxh3_64bits(name_)),
      context_(*module->getContext()),
      module_(std::move(module)),
      ops_(OpNamesOf(*module_)),
      may_run_(MayRun(*module_)) {}

Seed::Seed(std::string name, std::string text, std::vector<std::string> ops,
           bool may_run, mlir::MLIRContext& context)
    : name_(std::move(name)),
      key_(llvm::xxh3_64bits(name_)),
      context_(context),
      text_(std::move(text)),
      ops_(std::move(ops)),
      may_run_(may_run) {}

mlir::ModuleOp Seed::module() {
  if (!module_) {
    absl::StatusOr<OwnedModule> parsed =
        ParseModule(text_, "seed.mlir", context_);
    module_ = parsed.ok() ? *std::move(parsed)
                          : OwnedModule(mlir::ModuleOp::create(
                                mlir::UnknownLoc::get(&context_)));
  }
  return *module_;
}

Original& Seed::original() {
  if (!original_) {
    // Each finding is confirmed from its printed form instead.
    original_.emplace(module()).SkipPrintingCheck();
  }
  return *original_;
}

const std::string& Seed::text() {
  if (text_.empty()) text_ = PrintModule(module());
  return text_;
}

int Seed::op_count() {
  if (op_count_ == 0) op_count_ = CountOps(module());
  return op_count_;
}

void Seed::ChooseClosingSteps(uint64_t random_seed) {
  closing_steps_.emplace();
  if (IsClosedProgram(module())) return;
  const absl::StatusOr<Driven> driven = AddDriver(
      module(), /*serial=*/1, {.seed = random_seed, .max_steps = 100'000});
  if (driven.ok()) closing_steps_->push_back(driven->step);
}

const Reference& Seed::reference() {
  if (!reference_) {
    reference_.emplace(*Replay(original(), *closing_steps_).module,
                       HuntLimits());
  }
  return *reference_;
}

}  // namespace morph
