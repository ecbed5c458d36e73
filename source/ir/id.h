#ifndef SOURCE_IR_ID_H_
#define SOURCE_IR_ID_H_

#include <cstdint>
#include <string>

#include "llvm/ADT/DenseMap.h"

namespace morph {

// Names an op, a block or a value. The top 24 bits are the serial of the
// transformation that made it, or 0 in the original module. The functions here
// are part of the log format.
using Id = uint64_t;
using Serial = uint64_t;

inline constexpr Id kNoId = 0;
inline constexpr Serial kMaxSerial = (Serial{1} << 24) - 2;

inline Serial CreatorOf(Id id) { return id >> 40; }

// The op or block that a transformation makes as its `role`th, from 1.
Id RoleId(Serial serial, uint64_t role);

// A result of the op, or an argument of the block, whose id is `owner`.
Id MemberId(Serial serial, Id owner, uint64_t index);

// Something made on behalf of `source`, such as its clone.
Id DerivedId(Serial serial, Id source, uint64_t role = 0);

// "#12" in the original; else "#SERIAL.ROLE", "#SERIAL.ROLE.INDEX" or
// "#SERIAL~HASH".
std::string FormatId(Id id);

// SplitMix64's finaliser. Unlike library hashes, it is the same everywhere.
inline uint64_t Scramble(uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

// LLVM's hash all but ignores the top bits, which is where ids differ.
struct IdHashing : llvm::DenseMapInfo<Id> {
  // NOLINTNEXTLINE(readability-identifier-naming): DenseMap calls it so.
  static unsigned getHashValue(Id id) {
    return static_cast<unsigned>(Scramble(id));
  }
};

template <typename T>
using IdMap = llvm::DenseMap<Id, T, IdHashing>;

}  // namespace morph

#endif  // SOURCE_IR_ID_H_
