#include "source/campaign/seed_pool.h"

#include "source/engine/replayer.h"
#include "source/oracle/driver/add_driver.h"
#include "source/reduce/reducer.h"
#include "source/support/status.h"
#include "source/support/text.h"
#include "source/triage/describe.h"

namespace morph {

std::set<std::string> OpsAndDialectsOf(mlir::ModuleOp module) {
  llvm::SmallDenseSet<mlir::OperationName, 32> names;
  module.walk([&](mlir::Operation* op) { names.insert(op->getName()); });
  std::set<std::string> contents;
  for (const mlir::OperationName name : names) {
    contents.emplace(name.getStringRef());
    contents.emplace(name.getDialectNamespace());
  }
  return contents;
}

Seed::Seed(NamedModule named)
    : named_(std::move(named)),
      original_(module()),
      op_count_(CountOps(module())),
      contents_(OpsAndDialectsOf(module())) {
  named_.name = AsUtf8(named_.name);
  // Each finding is confirmed from its printed form instead.
  original_.SkipPrintingCheck();
  if (IsClosedProgram(module())) closing_steps_.emplace();
}

void Seed::ChooseClosingSteps(uint64_t random_seed) {
  closing_steps_.emplace();
  const absl::StatusOr<Driven> driven = AddDriver(
      module(), /*serial=*/1, {.seed = random_seed, .max_steps = 100'000});
  if (driven.ok()) closing_steps_->push_back(driven->step);
}

const Reference& Seed::reference() {
  if (!reference_) {
    reference_.emplace(*Replay(original_, *closing_steps_).module,
                       HuntLimits());
  }
  return *reference_;
}

const std::string& Seed::text() {
  if (text_.empty()) text_ = PrintModule(module());
  return text_;
}

absl::StatusOr<SeedPool> LoadSeeds(llvm::ArrayRef<std::string> paths,
                                   mlir::MLIRContext& context) {
  std::vector<NamedModule> modules;
  if (paths.empty()) {
    for (const auto& [name, text] : BuiltInSeeds()) {
      MORPH_ASSIGN_OR_RETURN(OwnedModule module,
                             ParseModule(text, name, context));
      modules.push_back({"built-in:" + name.str(), std::move(module)});
    }
  } else {
    MORPH_ASSIGN_OR_RETURN(modules, LoadModules(paths, context));
  }
  SeedPool seeds;
  for (NamedModule& named : modules) {
    seeds.push_back(std::make_unique<Seed>(std::move(named)));
  }
  return seeds;
}

}  // namespace morph
