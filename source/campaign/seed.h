#ifndef SOURCE_CAMPAIGN_SEED_H_
#define SOURCE_CAMPAIGN_SEED_H_

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "source/engine/original.h"
#include "source/engine/transformation.h"
#include "source/ir/module_io.h"
#include "source/oracle/reference.h"

namespace morph {

// The names of a module's ops, sorted.
std::vector<std::string> OpNamesOf(mlir::ModuleOp module);

// Whether it has a function, and the interpreter knows all its ops.
bool MayRun(mlir::ModuleOp module);

// A module that variants are made from.
class Seed {
 public:
  Seed(const std::string& name, OwnedModule module);
  // It is parsed when it is first used, which keeps the supervisor small.
  Seed(std::string name, std::string text, std::vector<std::string> ops,
       bool may_run, mlir::MLIRContext& context);

  const std::string& name() const { return name_; }
  uint64_t key() const { return key_; }
  const std::vector<std::string>& ops() const { return ops_; }

  bool may_run() const { return may_run_; }

  // For a seed that something other than the interpreter runs: it may run, and
  // gets no driver.
  void TakeAsItIs() {
    may_run_ = true;
    closing_steps_.emplace();
  }
  // One that does not parse is an empty module.
  mlir::ModuleOp module();
  Original& original();
  const std::string& text();
  int op_count();

  // The steps that make it a closed program: a driver, or none. Choosing one
  // runs the interpreter, so a worker does it, and tells the supervisor.
  const std::optional<std::vector<Step>>& closing_steps() const {
    return closing_steps_;
  }
  void ChooseClosingSteps(uint64_t random_seed);
  void set_closing_steps(std::vector<Step> steps) {
    closing_steps_ = std::move(steps);
  }

  // How it behaves after those steps.
  const Reference& reference();
  // Nothing until that has been asked.
  std::optional<int64_t> known_steps() const {
    return reference_ ? std::optional(reference_->steps()) : std::nullopt;
  }

  // Those of its RUN lines, or the one that it was found with.
  std::vector<std::string> pipelines;
  // Its position among the given seeds, which is the same in every process.
  std::optional<size_t> position;

 private:
  std::string name_;
  uint64_t key_;
  mlir::MLIRContext& context_;
  std::string text_;
  OwnedModule module_;
  std::vector<std::string> ops_;
  bool may_run_;
  int op_count_ = 0;
  std::optional<Original> original_;
  std::optional<std::vector<Step>> closing_steps_;
  std::optional<Reference> reference_;
};

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_SEED_H_
