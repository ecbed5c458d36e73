#include "source/campaign/campaign.h"

#include <utility>

#include "source/engine/fuzzer.h"
#include "source/support/status.h"

namespace morph {

absl::StatusOr<std::unique_ptr<Campaign>> Campaign::Create(HuntOptions options,
                                                           Compiler& compiler) {
  MORPH_RETURN_IF_ERROR(CheckFuzzerOptions(
      {.transformations = options.transformations.value_or(0),
       .dialects = options.dialects}));
  // Once here, and not in every worker.
  for (const char* dialect :
       {"affine", "arith", "bufferization", "cf", "complex", "func", "index",
        "linalg", "llvm", "math", "memref", "scf", "tensor", "ub", "vector"}) {
    compiler.context().getOrLoadDialect(dialect);
  }
  auto campaign = std::make_unique<Campaign>(std::move(options), compiler);
  for (const std::string& pipeline : campaign->options.pipelines) {
    MORPH_RETURN_IF_ERROR(campaign->CheckerFor(pipeline).status());
  }
  if (campaign->options.pipelines.empty()) {
    MORPH_RETURN_IF_ERROR(campaign->CheckerFor("cse").status());
  }
  MORPH_ASSIGN_OR_RETURN(
      campaign->seeds,
      LoadSeeds(campaign->options.seed_paths, compiler.context()));
  compiler.Version();
  return campaign;
}

absl::StatusOr<const Checker*> Campaign::CheckerFor(
    const std::string& pipeline) {
  if (const auto known = checkers.find(pipeline); known != checkers.end()) {
    return &known->second;
  }
  MORPH_ASSIGN_OR_RETURN(Pipeline parsed,
                         Pipeline::Parse(pipeline, compiler.context()));
  MORPH_ASSIGN_OR_RETURN(
      Checker checker,
      Checker::Create(compiler, std::move(parsed), options.check));
  return &checkers.emplace(pipeline, std::move(checker)).first->second;
}

Seed* Campaign::FindSeed(llvm::StringRef name) const {
  const auto found = llvm::find_if(
      seeds, [&](const auto& seed) { return seed->name() == name; });
  return found == seeds.end() ? nullptr : found->get();
}

}  // namespace morph
