#ifndef SOURCE_ENGINE_ORIGINAL_H_
#define SOURCE_ENGINE_ORIGINAL_H_

#include <cstdint>
#include <optional>

#include "mlir/IR/BuiltinOps.h"
#include "source/ir/module_io.h"
#include "source/ir/spelling.h"

namespace morph {

// A module that variants are made from, with what they can share. It does not
// own the module, and never changes it.
class Original {
 public:
  explicit Original(mlir::ModuleOp module)
      : module_(module), spelling_(module.getContext()) {}

  mlir::ModuleOp module() const { return module_; }
  Spelling& spelling() { return spelling_; }
  uint64_t fingerprint();

  // Whether the variant verifies, and survives printing and parsing as well as
  // the original does.
  bool Accepts(mlir::ModuleOp variant);

  // For callers that never print most variants, and check those they do.
  void SkipPrintingCheck() { check_printing_ = false; }

  // From now on, a variant is accepted only if its file, written in this way,
  // is within the limits on input. That prints each one, so it is slow.
  void KeepWithinLimits(PrintOptions form) { limited_form_ = form; }

 private:
  enum class RoundTrip { kFails, kParses, kExact };
  static RoundTrip TryRoundTrip(mlir::ModuleOp module);

  mlir::ModuleOp module_;
  Spelling spelling_;
  bool check_printing_ = true;
  std::optional<PrintOptions> limited_form_;
  std::optional<uint64_t> fingerprint_;
  std::optional<RoundTrip> round_trip_;
};

}  // namespace morph

#endif  // SOURCE_ENGINE_ORIGINAL_H_
