#include "source/oracle/schedule_preconditions.h"

#include "llvm/Support/ScopedPrinter.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace morph {

namespace {

using mlir::linalg::LinalgOp;

struct Site {
  mlir::ModuleOp module;
  mlir::Operation* transform;
  // No earlier transform has changed the order or the number of any op's loops.
  bool has_original_loops;

  llvm::ArrayRef<int64_t> Sizes(llvm::StringRef name) const {
    const auto sizes = transform->getAttrOfType<mlir::DenseI64ArrayAttr>(name);
    return sizes ? sizes.asArrayRef() : llvm::ArrayRef<int64_t>();
  }

  template <typename Op>
  bool All(llvm::function_ref<bool(Op)> holds) const {
    return !module
                ->walk([&](Op op) {
                  return holds(op) ? mlir::WalkResult::advance()
                                   : mlir::WalkResult::interrupt();
                })
                .wasInterrupted();
  }
};

bool Never(const Site&) { return false; }

bool TilesOnlyParallelLoops(const Site& site) {
  return site.All<LinalgOp>([&](LinalgOp op) {
    for (const auto [loop, kind] :
         llvm::enumerate(op.getIteratorTypesArray())) {
      if (kind == mlir::utils::IteratorType::parallel) continue;
      if (!site.has_original_loops) return false;
      for (const auto sizes : {site.Sizes("static_num_threads"),
                               site.Sizes("static_tile_sizes")}) {
        if (loop < sizes.size() && sizes[loop] != 0) return false;
      }
    }
    return true;
  });
}

bool VectorsCoverLoops(const Site& site) {
  const llvm::ArrayRef<int64_t> sizes = site.Sizes("static_vector_sizes");
  if (site.transform->hasAttr("assume_dynamic_dims_match_vec_sizes"))
    return false;
  return sizes.empty() ||
         (site.has_original_loops && site.All<LinalgOp>([&](LinalgOp op) {
           return llvm::all_of(op.getStaticLoopRanges(), [&](int64_t range) {
             return range >= 0 && range <= *llvm::min_element(sizes);
           });
         }));
}

// The payload then also runs on zeros, which must add nothing to a reduction.
bool ZerosAreHarmless(const Site& site) {
  const auto given =
      site.transform->getAttrOfType<mlir::ArrayAttr>("padding_values");
  if (given && !llvm::all_of(given, [](mlir::Attribute value) {
        return mlir::matchPattern(value, mlir::m_Zero()) ||
               mlir::matchPattern(value, mlir::m_AnyZeroFloat());
      })) {
    return false;
  }
  return site.All<LinalgOp>([](LinalgOp op) {
    return (op.getNumReductionLoops() == 0 ||
            mlir::linalg::isaContractionOpInterface(op)) &&
           llvm::all_of(
               op.getBlock()->without_terminator(),
               [](mlir::Operation& nested) {
                 const llvm::StringRef name = nested.getName().getStringRef();
                 return mlir::isPure(&nested) && !name.contains("rem") &&
                        !name.contains("div") && name != "tensor.extract";
               });
  });
}

// Iterations may then be reordered.
bool NoLoopStores(const Site& site) {
  return site.All<mlir::Operation*>([](mlir::Operation* op) {
    return !llvm::any_of(op->getOperandTypes(),
                         llvm::IsaPred<mlir::BaseMemRefType>) ||
           !mlir::hasEffect<mlir::MemoryEffects::Write>(op) ||
           !(llvm::isa<LinalgOp>(op) ||
             op->getParentOfType<mlir::LoopLikeOpInterface>());
  });
}

bool LoopsHaveNoEffects(const Site& site) {
  return NoLoopStores(site) && site.All<mlir::LoopLikeOpInterface>(
                                   [](mlir::LoopLikeOpInterface loop) {
                                     return mlir::isMemoryEffectFree(loop);
                                   });
}

// By their names without "transform.".
constexpr std::pair<llvm::StringLiteral, bool (*)(const Site&)>
    kPreconditions[] = {
        {"structured.tile_using_forall", TilesOnlyParallelLoops},
        {"structured.fuse",
         [](const Site& site) {
           return !site.transform->hasAttr("use_forall") ||
                  TilesOnlyParallelLoops(site);
         }},
        {"structured.vectorize", VectorsCoverLoops},
        {"structured.pad", ZerosAreHarmless},
        {"structured.pad_tiling_interface", ZerosAreHarmless},
        {"structured.pack", ZerosAreHarmless},
        {"structured.pack_greedily", ZerosAreHarmless},
        {"structured.promote",
         [](const Site& site) {
           return !(site.transform->hasAttr("use_full_tiles_by_default") ||
                    site.transform->hasAttr("use_full_tile_buffers")) ||
                  ZerosAreHarmless(site);
         }},
        // Without this, it assumes that each loop runs.
        {"structured.hoist_redundant_vector_transfers",
         [](const Site& site) {
           return site.transform->hasAttr("verify_non_zero_trip");
         }},
        // It asserts that the divisor divides the size.
        {"structured.multitile_sizes",
         [](const Site& site) {
           const auto divisor =
               site.transform->getAttrOfType<mlir::IntegerAttr>("divisor");
           return !divisor || divisor.getInt() == 1;
         }},
        {"apply_patterns.vector.split_transfer_full_partial",
         [](const Site& site) {
           return !llvm::StringRef(llvm::to_string(*site.transform))
                       .contains("force-in-bounds");
         }},
        {"loop.pipeline", NoLoopStores},
        {"loop.unroll_and_jam", LoopsHaveNoEffects},
        // The loops must be independent.
        {"loop.fuse_sibling", Never},
        {"scf.take_assumed_branch", Never},
        {"structured.replace", Never},
        // It trades exact floats for speed.
        {"structured.winograd_conv2d", Never},
};

}  // namespace

mlir::Operation* FindUnmetPrecondition(mlir::ModuleOp module) {
  Site site = {.module = module, .has_original_loops = true};
  const mlir::WalkResult walk = module.walk([&](mlir::Operation* op) {
    if (op->getName().getDialectNamespace() != "transform")
      return mlir::WalkResult::advance();
    const llvm::StringRef name = op->getName().stripDialect();
    site.transform = op;
    for (const auto& [transform, holds] : kPreconditions) {
      if (name == transform && !holds(site))
        return mlir::WalkResult::interrupt();
    }
    site.has_original_loops &= name == "structured.match" ||
                               name == "structured.tile_using_for" ||
                               name.starts_with("loop.");
    return mlir::WalkResult::advance();
  });
  return walk.wasInterrupted() ? site.transform : nullptr;
}

}  // namespace morph
