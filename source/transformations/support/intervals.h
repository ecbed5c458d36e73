#ifndef SOURCE_TRANSFORMATIONS_SUPPORT_INTERVALS_H_
#define SOURCE_TRANSFORMATIONS_SUPPORT_INTERVALS_H_

#include "source/facts/facts.h"
#include "source/support/interval.h"

namespace morph {

// The types here are indices, and integers of 1 to 64 bits.
Interval LimitsOf(mlir::Type type, bool is_unsigned = false);

// These hold whatever is not poison.
Interval IntervalOf(const Facts& facts, mlir::Value value,
                    bool is_unsigned = false);
Interval IntervalOf(const Facts& facts, mlir::AffineMap map, unsigned result,
                    mlir::ValueRange operands);
// Of the smallest, or the largest, of the map's results.
Interval IntervalOfExtreme(const Facts& facts, mlir::AffineMap map,
                           mlir::ValueRange operands, bool smallest);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_SUPPORT_INTERVALS_H_
