#include "source/campaign/ground.h"

#include <utility>

#include "source/campaign/same_bug.h"
#include "source/engine/fuzzer.h"
#include "source/oracle/native.h"
#include "source/support/status.h"

namespace morph {

absl::StatusOr<std::unique_ptr<HuntingGround>> HuntingGround::Create(
    HuntOptions options, mlir::MLIRContext& context) {
  MORPH_RETURN_IF_ERROR(CheckFuzzerOptions(
      {.transformations = options.transformations.value_or(0),
       .dialects = options.dialects}));
  // Once here, and not in every worker.
  for (const char* dialect :
       {"affine", "arith", "bufferization", "cf", "complex", "func", "index",
        "linalg", "llvm", "math", "memref", "scf", "tensor", "ub", "vector"}) {
    context.getOrLoadDialect(dialect);
  }
  auto ground = std::make_unique<HuntingGround>();
  ground->options = std::move(options);
  ground->context = &context;
  for (const std::string& pipeline : ground->options.pipelines) {
    MORPH_RETURN_IF_ERROR(ground->TargetFor(pipeline).status());
  }
  if (ground->options.pipelines.empty()) {
    MORPH_RETURN_IF_ERROR(ground->TargetFor("cse").status());
  }
  MORPH_ASSIGN_OR_RETURN(ground->seeds,
                         LoadSeeds(ground->options.seed_paths, context));
  return ground;
}

absl::StatusOr<Target*> HuntingGround::TargetFor(const std::string& pipeline) {
  std::unique_ptr<Target>& target = targets[pipeline];
  if (!target) {
    Target::Options wanted = options.target;
    MORPH_ASSIGN_OR_RETURN(wanted.pipeline,
                           Pipeline::Parse(pipeline, *context));
    MORPH_ASSIGN_OR_RETURN(target, Target::Create(std::move(wanted), *context));
  }
  return target.get();
}

Seed* HuntingGround::FindSeed(llvm::StringRef name) const {
  const auto found = llvm::find_if(
      seeds, [&](const auto& seed) { return seed->name() == name; });
  return found == seeds.end() ? nullptr : found->get();
}

Finding* HuntingGround::KnownBugFor(const Verdict& verdict) {
  if (verdict.kind == Verdict::Kind::kWrongCode && !verdict.own_fault)
    return nullptr;
  const Finding sketch = {
      .kind = verdict.own_fault ? kOwnFault : Name(verdict.kind).str(),
      .pass = verdict.pass,
      .tool = options.target.tool,
      .signature = verdict.signature};
  const auto known = llvm::find_if(findings, [&](const Finding& f) {
    return IsSameBug(f, sketch) ||
           llvm::is_contained(f.origins, verdict.signature);
  });
  return known == findings.end() ? nullptr : &*known;
}

}  // namespace morph
