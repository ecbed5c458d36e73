#ifndef SOURCE_ORACLE_BEHAVIOR_H_
#define SOURCE_ORACLE_BEHAVIOR_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "llvm/ADT/APFloat.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Location.h"
#include "source/interpreter/machine/options.h"
#include "source/interpreter/machine/outcome.h"
#include "source/interpreter/values/value.h"

namespace morph {

// A scalar that a program printed or returned.
struct ObservedValue {
  interpreter::Value value;
  // Null for an integer, which is extended to at least 64 bits.
  const llvm::fltSemantics* format = nullptr;
  mlir::Location location;
};

// "42", "1.5 (0x3fc00000)", "poison".
std::string Describe(const ObservedValue& observed);

// Printed values, from `begin` up to `end`, that may come in any order.
struct UnorderedPrints {
  size_t begin = 0;
  size_t end = 0;
};

// What can be seen of one run. It refers to the module's context, but not to
// the module, which may be changed or destroyed.
struct Behavior {
  // Without `op` and `results`.
  interpreter::Outcome outcome;
  std::vector<ObservedValue> printed;
  std::vector<UnorderedPrints> unordered;
  // The entry function's results, flattened; nothing if one is not made of
  // numbers, as a memref is not.
  std::optional<std::vector<ObservedValue>> returned;
};

// What a run is for.
enum class Role : uint8_t {
  // It says what is allowed, so it works out how far each taint reaches.
  kInput,
  // It is judged, with the first alternative of each choice or the last.
  kResult,
  kContraryResult,
};

// Runs `module` as a comparison must: deterministically, speculatively, and
// with poison in uninitialised memory. `options.events` is not used. The record
// of what is printed is held to the memory limit. The errors are those of
// `Interpret`.
absl::StatusOr<Behavior> RecordBehavior(mlir::ModuleOp module,
                                        interpreter::Options options = {},
                                        Role role = Role::kInput);

// The limits for a program that is compared with one that ran under `limits`.
// They are far higher, since lowering turns one op into many.
interpreter::Limits RaiseLimits(interpreter::Limits limits);

}  // namespace morph

#endif  // SOURCE_ORACLE_BEHAVIOR_H_
