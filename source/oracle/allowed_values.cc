#include "source/oracle/allowed_values.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/STLExtras.h"
#include "source/interpreter/values/error_bounds.h"
#include "source/interpreter/values/float_ops.h"

namespace morph {
namespace {

using interpreter::AlternativesTable;
using interpreter::Value;

double Number(const ObservedValue& observed) {
  return observed.format != nullptr
             ? interpreter::ToDouble(observed.value, *observed.format)
             : observed.value.ToInteger().signedRoundToDouble();
}

bool IsNan(const ObservedValue& observed) {
  return observed.format != nullptr && std::isnan(Number(observed));
}

bool SameNumber(const ObservedValue& a, const ObservedValue& b) {
  if (IsNan(a) && IsNan(b)) return true;
  if (a.format == b.format) {
    const unsigned width = std::max(a.value.width(), b.value.width());
    return a.value.ToInteger().sext(width) == b.value.ToInteger().sext(width);
  }
  // Lowering may widen a float to print it.
  return a.format != nullptr && b.format != nullptr &&
         std::bit_cast<uint64_t>(Number(a)) ==
             std::bit_cast<uint64_t>(Number(b));
}

// Whether `b` is `alternative`, which is one of those of `a`.
bool IsAlternative(const ObservedValue& a, const Value& alternative,
                   const ObservedValue& b) {
  if (a.format == nullptr && b.format == nullptr) {
    // It has not been extended for printing.
    return Value::Bits(b.value.bits(), alternative.width()).bits() ==
           alternative.bits();
  }
  return SameNumber({alternative, a.format, a.location}, b);
}

// Equal for the same number.
std::pair<bool, uint64_t> Key(const ObservedValue& observed) {
  if (observed.format == nullptr) return {false, observed.value.bits()};
  return {true, IsNan(observed) ? UINT64_MAX
                                : std::bit_cast<uint64_t>(Number(observed))};
}

Allowed YesIf(bool condition) {
  return condition ? Allowed::kYes : Allowed::kNo;
}

}  // namespace

interpreter::Flags VisibleTaints(const ObservedValue& observed) {
  // That a value is a NaN does not depend on its bits.
  const interpreter::Flags taints = observed.value.taints();
  return IsNan(observed) ? taints & ~interpreter::kOpenNanBits : taints;
}

double ErrorBound(const ObservedValue& observed) {
  return observed.format != nullptr
             ? interpreter::FloatErrorBound(observed.value)
             : interpreter::IntegerErrorBound(observed.value);
}

bool IsJudged(const ObservedValue& a, const AlternativesTable& alternatives) {
  return VisibleTaints(a) == 0 || ErrorBound(a) < interpreter::kUnbounded ||
         !alternatives.Of(a.value).empty();
}

Allowed Allows(const ObservedValue& a, const ObservedValue& b,
               const AlternativesTable& alternatives) {
  const bool is_number = !b.value.is_poison();
  if (a.value.is_poison() || (is_number && SameNumber(a, b)))
    return Allowed::kYes;
  if (VisibleTaints(a) == 0) return Allowed::kNo;
  if (const double bound = ErrorBound(a); bound < interpreter::kUnbounded) {
    return YesIf(is_number && std::abs(Number(b) - Number(a)) <= bound);
  }
  const llvm::SmallVector<Value> known = alternatives.Of(a.value);
  // A float that a lowering has extended is not the number that was chosen.
  if (known.empty() ||
      (a.format != nullptr && known.front().width() != a.value.width())) {
    return Allowed::kUnknown;
  }
  return YesIf(is_number && llvm::any_of(known, [&](const Value& alternative) {
                 return IsAlternative(a, alternative, b);
               }));
}

std::optional<size_t> FindMisfit(llvm::ArrayRef<ObservedValue> in_a,
                                 llvm::ArrayRef<ObservedValue> in_b,
                                 const AlternativesTable& alternatives) {
  // Beyond this, the search for a place takes too long, and any is assumed to
  // fit.
  constexpr size_t kMostLoose = 1000;
  std::map<std::pair<bool, uint64_t>, size_t> exact;
  std::vector<ObservedValue> loose;
  for (const ObservedValue& a : in_a) {
    if (a.value.is_poison() || VisibleTaints(a) != 0) {
      loose.push_back(a);
    } else {
      ++exact[Key(a)];
    }
  }
  size_t loose_places = loose.size();
  for (const auto [index, b] : llvm::enumerate(in_b)) {
    if (size_t& places = exact[Key(b)]; places > 0 && !b.value.is_poison()) {
      --places;
      continue;
    }
    const auto has_place = [&](const ObservedValue& a) {
      return Allows(a, b, alternatives) != Allowed::kNo;
    };
    if (loose_places == 0 ||
        (loose.size() <= kMostLoose && llvm::none_of(loose, has_place))) {
      return index;
    }
    --loose_places;
  }
  return std::nullopt;
}

}  // namespace morph
