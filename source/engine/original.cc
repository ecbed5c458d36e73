#include "source/engine/original.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/IR/Diagnostics.h"
#include "source/ir/affine_rules.h"
#include "source/ir/fingerprint.h"
#include "source/ir/module_io.h"
#include "source/ir/surroundings.h"
#include "source/ir/touch_verifier.h"

namespace morph {
namespace {

bool SurelyParsesAgain(mlir::Operation* op) {
  // MLIR 22 cannot parse `%r#1` as an affine subscript, nor as an argument of a
  // switch's default.
  if (op->getName().getDialectNamespace() == "affine") {
    return llvm::none_of(op->getOpOperands(), [](mlir::OpOperand& use) {
      mlir::Operation* definition = use.get().getDefiningOp();
      return definition && definition->getNumResults() > 1 &&
             IsAffineIndex(use);
    });
  }
  if (auto branch = llvm::dyn_cast<mlir::cf::SwitchOp>(op)) {
    return branch.getDefaultOperands().empty();
  }
  return IsFamiliar(op) || op->getName().getStringRef() == "vector.print";
}

}  // namespace

uint64_t Original::fingerprint() {
  if (!fingerprint_) fingerprint_ = Fingerprint(module_);
  return *fingerprint_;
}

Original::RoundTrip Original::TryRoundTrip(mlir::ModuleOp module) {
  RoundTrip result = RoundTrip::kFails;
  SurvivesAndPasses([&] {
    const absl::StatusOr<OwnedModule> again =
        ParseModule(PrintModule(module), "", *module.getContext());
    if (!again.ok()) return false;
    result = DataflowFingerprint(again->get()) == DataflowFingerprint(module)
                 ? RoundTrip::kExact
                 : RoundTrip::kParses;
    return true;
  });
  return result;
}

bool Original::Accepts(mlir::ModuleOp variant) {
  const auto verifies = [&] { return VerifyModule(variant).ok(); };
  const bool has_strangers = variant
                                 .walk([](mlir::Operation* op) {
                                   return SurelyParsesAgain(op)
                                              ? mlir::WalkResult::advance()
                                              : mlir::WalkResult::interrupt();
                                 })
                                 .wasInterrupted();
  if (!has_strangers) return verifies();
  if (!SurvivesAndPasses(verifies)) return false;
  if (!check_printing_) return true;
  const RoundTrip round_trip = TryRoundTrip(variant);
  if (round_trip == RoundTrip::kExact) return true;
  if (!round_trip_) round_trip_ = TryRoundTrip(module_);
  return round_trip >= *round_trip_;
}

}  // namespace morph
