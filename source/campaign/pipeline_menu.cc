#include "source/campaign/pipeline_menu.h"

#include <vector>

#include "llvm/ADT/StringExtras.h"
#include "source/compiler/native.h"

namespace morph {
namespace {

constexpr int kChanceOfAnotherPass = 25;
constexpr size_t kMostEntries = 4;

constexpr MenuEntry kUpstreamPasses[] = {
    {"canonicalize"},
    {"canonicalize{top-down=[true|false] "
     "region-simplify=[disabled|normal|aggressive]}"},
    {"inline{default-pipeline=},canonicalize"},
    {"cse"},
    {"sccp"},
    {"inline{default-pipeline=}", "func.call"},
    {"symbol-dce"},
    {"remove-dead-values"},
    {"duplicate-function-elimination"},
    {"control-flow-sink", "scf|affine"},
    {"loop-invariant-code-motion", "scf|affine"},
    {"loop-invariant-subset-hoisting", "tensor|vector"},
    {"mem2reg", "memref|llvm"},
    {"sroa", "memref|llvm"},
    {"int-range-optimizations", "arith|index"},
    {"arith-int-range-narrowing{int-bitwidths-supported=[8,16,32|32|1,8,16,32,"
     "64]}",
     "arith"},
    {"arith-unsigned-when-equivalent", "arith"},
    {"arith-expand", "arith"},
    {"math-expand-ops", "math"},
    {"math-uplift-to-fma", "math"},
    {"convert-math-to-funcs{convert-ctlz=[true|false]}", "math"},
    {"convert-complex-to-standard", "complex"},
    {"lift-cf-to-scf", "cf"},
    {"scf-for-loop-canonicalization", "scf.for"},
    {"scf-for-loop-peeling{peel-front=[true|false] skip-partial=[true|false]}",
     "scf.for"},
    {"scf-for-loop-range-folding", "scf.for"},
    {"scf-for-loop-specialization", "scf.for"},
    {"scf-for-to-while", "scf.for"},
    {"scf-forall-to-[for|parallel]", "scf.forall"},
    {"scf-parallel-for-to-nested-fors", "scf.parallel"},
    {"scf-parallel-loop-fusion", "scf.parallel"},
    {"scf-parallel-loop-specialization", "scf.parallel"},
    {"scf-parallel-loop-tiling{parallel-loop-tile-sizes=[2|3|2,4] "
     "no-min-max-bounds=[true|false]}",
     "scf.parallel"},
    {"affine-expand-index-ops[|-as-affine]",
     "affine.linearize_index|affine.delinearize_index"},
    {"affine-fold-memref-alias-ops", "affine"},
    {"affine-loop-coalescing", "affine.for|scf.for"},
    {"affine-loop-fusion{mode=[greedy|producer|sibling] maximal=[true|false]}",
     "affine.for"},
    {"affine-loop-invariant-code-motion", "affine.for"},
    {"affine-loop-normalize{promote-single-iter=[true|false]}", "affine"},
    {"affine-loop-tile{tile-size=[2|3|4] separate=[true|false]}", "affine.for"},
    {"affine-loop-unroll{unroll-factor=[2|3|4] cleanup-unroll=[true|false]}",
     "affine.for"},
    {"affine-loop-unroll-jam{unroll-jam-factor=[2|3]}", "affine.for"},
    {"affine-parallelize{parallel-reductions=[true|false]}", "affine.for"},
    {"affine-raise-from-memref", "affine.for"},
    {"affine-scalrep", "affine"},
    {"affine-simplify-structures", "affine"},
    {"affine-simplify-min-max", "affine.min|affine.max"},
    {"affine-super-vectorize{virtual-vector-size=[2|4] "
     "vectorize-reductions=[true|false]}",
     "affine.for"},
    {"lower-affine", "affine"},
    {"buffer-hoisting", "memref.alloc"},
    {"buffer-loop-hoisting", "memref.alloc"},
    {"optimize-allocation-liveness", "memref.alloc"},
    {"expand-strided-metadata", "memref"},
    {"flatten-memref", "memref"},
    {"fold-memref-alias-ops", "memref"},
    {"normalize-memrefs", "memref"},
    {"fold-tensor-subset-ops", "tensor"},
    {"resolve-[ranked-|]shaped-type-result-dims", "tensor"},
    {"convert-tensor-to-linalg", "tensor.pad"},
    {"convert-elementwise-to-linalg", "tensor"},
    {"eliminate-empty-tensors", "tensor.empty"},
    {"one-shot-bufferize{bufferize-function-boundaries=[true|false] "
     "allow-return-allocs-from-loops=true}",
     "tensor"},
    {"linalg-fold-unit-extent-dims", "linalg"},
    {"linalg-fuse-elementwise-ops", "linalg"},
    {"linalg-generalize-named-ops", "linalg"},
    {"linalg-inline-scalar-operands", "linalg"},
    {"linalg-specialize-generic-ops", "linalg"},
    {"convert-linalg-to-[|affine-|parallel-]loops", "linalg"},
    {"lower-vector-mask", "vector.mask"},
    {"lower-vector-multi-reduction{lowering-strategy=[inner-parallel|inner-"
     "reduction]}",
     "vector.multi_reduction"},
    {"convert-vector-to-scf{full-unroll=[true|false]}",
     "vector.transfer_read|vector.transfer_write"},
    {"lower-affine,convert-scf-to-cf", "scf",
     "linalg|tensor.pad|tensor.generate|memref.alloca_scope"},
    {"convert-arith-to-llvm", "arith", "affine|linalg"},
    {"convert-index-to-llvm", "index", "affine|linalg"},
    {"convert-math-to-llvm", "math", "linalg"},
    {"convert-complex-to-standard,convert-complex-to-llvm", "complex",
     "linalg"},
};

}  // namespace

bool MenuEntry::Suits(const std::set<std::string>& contents) const {
  const auto holds_any = [&](llvm::StringRef names) {
    return llvm::any_of(llvm::split(names, '|'), [&](auto name) {
      return contents.contains(name.str());
    });
  };
  return (needs.empty() || holds_any(needs)) && !holds_any(avoids);
}

std::string MenuEntry::Draw(Random& random) const {
  std::string drawn;
  for (llvm::StringRef rest = passes; !rest.empty();) {
    const auto [plain, tail] = rest.split('[');
    const auto [choice, after] = tail.split(']');
    llvm::SmallVector<llvm::StringRef> alternatives;
    choice.split(alternatives, '|');
    drawn += (plain + random.Pick(alternatives)).str();
    rest = after;
  }
  return drawn;
}

llvm::ArrayRef<MenuEntry> PipelineMenu() {
  static const auto* const menu = [] {
    auto* entries =
        new std::vector(std::begin(kUpstreamPasses), std::end(kUpstreamPasses));
    llvm::StringRef lowering = LoweringPipeline().trim();
    lowering.consume_front("builtin.module(");
    entries->push_back(
        {.passes = lowering.drop_back(), .avoids = "gpu|async|omp|spirv"});
    return entries;
  }();
  return *menu;
}

std::string DrawPipeline(const MenuEntry& focus,
                         const std::set<std::string>& contents,
                         Random& random) {
  MenuEntry first = focus;
  while (!first.Suits(contents)) first = random.Pick(kUpstreamPasses);
  std::vector<std::string> parts = {first.Draw(random)};
  while (first.avoids.empty() && parts.size() < kMostEntries &&
         random.Percent(kChanceOfAnotherPass)) {
    const MenuEntry other = random.Pick(kUpstreamPasses);
    if (!other.avoids.empty() || !other.Suits(contents)) continue;
    parts.insert(random.Coin() ? parts.begin() : parts.end(),
                 other.Draw(random));
  }
  return llvm::join(parts, ",");
}

}  // namespace morph
