#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_FUNCTIONS_DONOR_CODE_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_FUNCTIONS_DONOR_CODE_H_

#include <optional>
#include <string>

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "source/engine/fuzzer_context.h"

namespace morph {

// Whether a pass should add a function to the root module now. Parsing one is
// slow, so the answer is less often yes when the module is its own donor.
bool WantsDonation(FuzzerContext& context);

// Each gives the text of a function that holds an excerpt from a donor, or from
// the original if there is none; empty if it finds nothing.

// A few neighbouring ops, with their loops and effects. It allocates its
// buffers.
std::string ExcerptFromDonor(FuzzerContext& context);
// A computation whose ops can all be made safe.
std::string SafeExcerptFromDonor(FuzzerContext& context);

// Whether the op gives scalars or vectors that are exact and not poison, once
// it has no flags, and a divisor or shift amount that is in range.
bool CanBeMadeSafe(mlir::Operation* op);
bool IsShift(mlir::Operation* op);

// A function on its way into a module.
class Donation {
 public:
  // Nothing unless `home` is a `builtin.module`, and the text is one valid
  // `func.func` with a body, which mentions no symbol.
  static std::optional<Donation> Parse(const IndexedModule& module, Id home,
                                       llvm::StringRef text);

  mlir::func::FuncOp function() const { return *function_; }
  // Puts it at the end of its home, as a private function with a fresh name.
  mlir::func::FuncOp Insert(Editor& editor);

 private:
  mlir::ModuleOp home_;
  mlir::OwningOpRef<mlir::func::FuncOp> function_;
};

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_FUNCTIONS_DONOR_CODE_H_
