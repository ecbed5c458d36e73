#ifndef SOURCE_SUPPORT_INTERVAL_H_
#define SOURCE_SUPPORT_INTERVAL_H_

#include <algorithm>
#include <initializer_list>

namespace morph {

// Holds any sum or product of two numbers of 64 bits.
using Wide = __int128;

// The numbers from `low` to `high`, both included. An operation gives the least
// interval that holds its result for all members of its operands.
struct Interval {
  // The least one that holds the numbers.
  static Interval Around(std::initializer_list<Wide> numbers) {
    return {std::min(numbers), std::max(numbers)};
  }

  bool IsWithin(Interval outer) const {
    return outer.low <= low && high <= outer.high;
  }
  bool IsSingle() const { return low == high; }

  Interval operator-() const { return {-high, -low}; }
  Interval operator+(Wide offset) const {
    return {low + offset, high + offset};
  }
  Interval operator+(Interval other) const {
    return {low + other.low, high + other.high};
  }
  Interval operator*(Interval other) const {
    return Around({low * other.low, low * other.high, high * other.low,
                   high * other.high});
  }

  // The divisors must be positive.
  Interval FloorDividedBy(Interval divisors) const {
    const auto floor = [](Wide a, Wide b) { return (a / b) - (a % b < 0); };
    return Around({floor(low, divisors.low), floor(low, divisors.high),
                   floor(high, divisors.low), floor(high, divisors.high)});
  }
  Interval CeilDividedBy(Interval divisors) const {
    return -(-*this).FloorDividedBy(divisors);
  }

  Wide low = 0;
  Wide high = 0;
};

}  // namespace morph

#endif  // SOURCE_SUPPORT_INTERVAL_H_
