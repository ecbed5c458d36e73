#include "source/engine/original.h"

#include "llvm/ADT/StringSet.h"
#include "mlir/IR/Diagnostics.h"
#include "source/ir/crash_recovery.h"
#include "source/ir/fingerprint.h"
#include "source/ir/limits.h"
#include "source/ir/module_io.h"
#include "source/ir/surroundings.h"

namespace morph {
namespace {

// `linalg.matmul` is printed without its body, which the parser makes anew from
// the element types.
bool IsPlainIntegerMatmul(mlir::Operation* op) {
  if (op->getName().getStringRef() != "linalg.matmul") return false;
  mlir::Block& body = op->getRegion(0).front();
  const mlir::Type type = body.getArgument(0).getType();
  const auto name_of = [](mlir::Operation& part) {
    return part.getName().getStringRef();
  };
  const llvm::StringRef plain[] = {"arith.muli", "arith.addi", "linalg.yield"};
  return type.isInteger() && !type.isInteger(1) &&
         llvm::equal(llvm::map_range(body, name_of), plain);
}

// Beside the familiar dialects, these are the ops that transformations add.
bool SurelyParsesAgain(mlir::Operation* op) {
  static const auto* const names =
      new llvm::StringSet<>{"linalg.generic",
                            "linalg.yield",
                            "tensor.cast",
                            "tensor.extract",
                            "tensor.collapse_shape",
                            "tensor.expand_shape",
                            "tensor.insert",
                            "tensor.from_elements",
                            "tensor.extract_slice",
                            "tensor.splat",
                            "tensor.insert_slice",
                            "tensor.empty",
                            "vector.broadcast",
                            "vector.contract",
                            "vector.extract",
                            "vector.insert",
                            "vector.from_elements",
                            "vector.print",
                            "vector.reduction",
                            "vector.shape_cast",
                            "vector.shuffle",
                            "vector.transpose",
                            "vector.extract_strided_slice",
                            "vector.insert_strided_slice",
                            "linalg.transpose",
                            "linalg.broadcast",
                            "tensor.concat",
                            "tensor.pad",
                            "tensor.yield"};
  return IsFamiliar(op) || names->contains(op->getName().getStringRef()) ||
         IsPlainIntegerMatmul(op);
}

}  // namespace

uint64_t Original::fingerprint() {
  if (!fingerprint_) fingerprint_ = Fingerprint(module_);
  return *fingerprint_;
}

Original::RoundTrip Original::TryRoundTrip(mlir::ModuleOp module) {
  RoundTrip result = RoundTrip::kFails;
  Survives([&] {
    const absl::StatusOr<OwnedModule> again =
        ParseModule(PrintModule(module), "", *module.getContext());
    if (!again.ok()) return;
    result = DataflowFingerprint(again->get()) == DataflowFingerprint(module)
                 ? RoundTrip::kExact
                 : RoundTrip::kParses;
  });
  return result;
}

bool Original::Accepts(mlir::ModuleOp variant) {
  if (!VerifiesSafely(variant)) return false;
  if (limited_form_ &&
      !CheckOpensAgain(variant, PrintModule(variant, *limited_form_), "")
           .ok()) {
    return false;
  }
  if (!check_printing_) return true;
  const bool has_strangers = variant
                                 .walk([](mlir::Operation* op) {
                                   return SurelyParsesAgain(op)
                                              ? mlir::WalkResult::advance()
                                              : mlir::WalkResult::interrupt();
                                 })
                                 .wasInterrupted();
  if (!has_strangers) return true;
  const RoundTrip round_trip = TryRoundTrip(variant);
  if (round_trip == RoundTrip::kExact) return true;
  if (!round_trip_) round_trip_ = TryRoundTrip(module_);
  return round_trip >= *round_trip_;
}

}  // namespace morph
