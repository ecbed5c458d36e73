// Refinement of scalars: what a value of the input allows in its place.

#ifndef SOURCE_ORACLE_ALLOWED_VALUES_H_
#define SOURCE_ORACLE_ALLOWED_VALUES_H_

#include <cstddef>
#include <cstdint>
#include <optional>

#include "llvm/ADT/ArrayRef.h"
#include "source/interpreter/values/alternatives.h"
#include "source/interpreter/values/value.h"
#include "source/oracle/behavior.h"

namespace morph {

enum class Allowed : uint8_t { kYes, kNo, kUnknown };

// The taints that bear on what `observed` prints as.
interpreter::Flags VisibleTaints(const ObservedValue& observed);

// Whether anything is known of what `a` allows besides itself.
bool IsJudged(const ObservedValue& a,
              const interpreter::AlternativesTable& alternatives);

// Whether `b` may stand where the input has `a`. The taints of `b` play no
// part. `alternatives` are those of the input's run.
Allowed Allows(const ObservedValue& a, const ObservedValue& b,
               const interpreter::AlternativesTable& alternatives);

// The first of `in_b` for which no order of `in_a` has a place.
std::optional<size_t> FindMisfit(
    llvm::ArrayRef<ObservedValue> in_a, llvm::ArrayRef<ObservedValue> in_b,
    const interpreter::AlternativesTable& alternatives);

// How far from `observed` an allowed number may lie; infinite if not known.
double ErrorBound(const ObservedValue& observed);

}  // namespace morph

#endif  // SOURCE_ORACLE_ALLOWED_VALUES_H_
