#ifndef SOURCE_CAMPAIGN_SEED_POOL_H_
#define SOURCE_CAMPAIGN_SEED_POOL_H_

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "source/engine/original.h"
#include "source/engine/transformation.h"
#include "source/ir/module_folder.h"
#include "source/oracle/reference.h"
#include "source/support/embedded_file.h"

namespace morph {

// The programs in source/campaign/seeds.
llvm::ArrayRef<EmbeddedFile> BuiltInSeeds();

// The names of the ops in a module, and of their dialects.
std::set<std::string> OpsAndDialectsOf(mlir::ModuleOp module);

class Seed {
 public:
  explicit Seed(NamedModule named);

  const std::string& name() const { return named_.name; }
  mlir::ModuleOp module() const { return *named_.module; }
  const std::string& text();
  int op_count() const { return op_count_; }
  Original& original() { return original_; }
  const std::set<std::string>& contents() const { return contents_; }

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

 private:
  NamedModule named_;
  Original original_;
  int op_count_;
  std::string text_;
  std::set<std::string> contents_;
  std::optional<std::vector<Step>> closing_steps_;
  std::optional<Reference> reference_;
};

using SeedPool = std::vector<std::unique_ptr<Seed>>;

// The built-in seeds if there are no paths.
absl::StatusOr<SeedPool> LoadSeeds(llvm::ArrayRef<std::string> paths,
                                   mlir::MLIRContext& context);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_SEED_POOL_H_
