#ifndef SOURCE_CAMPAIGN_GIVEN_SEEDS_H_
#define SOURCE_CAMPAIGN_GIVEN_SEEDS_H_

#include <memory>
#include <string>
#include <vector>

#include "source/campaign/seed.h"
#include "source/compiler/compiler.h"
#include "source/ir/module_folder.h"

namespace morph {

struct GivenSeeds {
  std::vector<std::unique_ptr<Seed>> seeds;
  SkippedParts skipped;
};

// The built-in programs if there are no paths. With `reads_run_lines`, each
// seed gets the pipelines that its file asks for, and the context allows
// unregistered dialects if a file does.
absl::StatusOr<GivenSeeds> LoadSeeds(llvm::ArrayRef<std::string> paths,
                                     Compiler& compiler,
                                     bool reads_run_lines = false);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_GIVEN_SEEDS_H_
