#include "source/campaign/seed_pool.h"

#include "llvm/Support/Base64.h"
#include "source/engine/log.h"
#include "source/engine/replayer.h"
#include "source/oracle/driver/add_driver.h"
#include "source/support/status.h"

namespace morph {

interpreter::Limits SeedLimits() {
  return {.max_steps = 5'000'000,
          .max_memory = int64_t{64} << 20,
          .max_stack_depth = 500};
}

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
                       SeedLimits());
  }
  return *reference_;
}

std::string Seed::EncodeLog(std::vector<Step> steps) {
  return llvm::encodeBase64(
      SerializeLog({MakeLogHeader(original_, {}), std::move(steps)}, "log"));
}

absl::StatusOr<std::vector<Step>> Seed::DecodeLog(llvm::StringRef text) {
  std::vector<char> bytes;
  if (llvm::Error error = llvm::decodeBase64(text, bytes)) {
    return Error(llvm::toString(std::move(error)));
  }
  MORPH_ASSIGN_OR_RETURN(Log log,
                         ParseLog({bytes.data(), bytes.size()}, "log"));
  return std::move(log.steps);
}

absl::StatusOr<SeedPool> LoadSeeds(llvm::ArrayRef<std::string> paths,
                                   mlir::MLIRContext& context) {
  std::vector<NamedModule> modules;
  if (paths.empty()) {
    for (const auto& [name, text] : BuiltInSeeds()) {
      MORPH_ASSIGN_OR_RETURN(OwnedModule module,
                             ParseModule(text, name, context));
      modules.push_back({std::string("built-in:") + name, std::move(module)});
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
