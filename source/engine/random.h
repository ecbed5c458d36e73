#ifndef SOURCE_ENGINE_RANDOM_H_
#define SOURCE_ENGINE_RANDOM_H_

#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <utility>

#include "source/ir/id.h"

namespace morph {

// SplitMix64, with distributions of our own: those of the standard library
// differ between its versions.
class Random {
 public:
  explicit Random(uint64_t seed) : state_(Scramble(seed)) {}

  uint64_t Bits() { return Scramble(state_ += 0x9e3779b97f4a7c15); }

  // In [0, bound); 0 if that is empty.
  uint64_t Below(uint64_t bound) {
    return (static_cast<unsigned __int128>(Bits()) * bound) >> 64;
  }
  // In [low, high].
  int64_t Between(int64_t low, int64_t high) {
    return low + static_cast<int64_t>(Below(high - low + 1));
  }
  bool Percent(int chance) { return static_cast<int>(Below(100)) < chance; }
  bool Coin() { return Bits() & 1; }

  // The range must not be empty.
  template <typename Range>
  auto Pick(Range&& range) {
    const auto first = std::begin(range);
    return *std::next(first, Below(std::distance(first, std::end(range))));
  }
  template <typename T>
  T Pick(std::initializer_list<T> choices) {
    return choices.begin()[Below(choices.size())];
  }

  template <typename Range>
  void Shuffle(Range& range) {
    for (size_t left = std::size(range); left > 1; --left) {
      std::swap(range[left - 1], range[Below(left)]);
    }
  }

 private:
  uint64_t state_;
};

}  // namespace morph

#endif  // SOURCE_ENGINE_RANDOM_H_
