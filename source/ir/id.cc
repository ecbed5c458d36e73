#include "source/ir/id.h"

#include "absl/strings/str_cat.h"

namespace morph {
namespace {

constexpr uint64_t kDerivedBit = uint64_t{1} << 39;
constexpr int kMemberBits = 16;
constexpr uint64_t kMemberMask = (uint64_t{1} << kMemberBits) - 1;

}  // namespace

Id RoleId(Serial serial, uint64_t role) {
  if (role << kMemberBits >= kDerivedBit) return DerivedId(serial, kNoId, role);
  return serial << 40 | role << kMemberBits;
}

Id MemberId(Serial serial, Id owner, uint64_t index) {
  const bool has_room = CreatorOf(owner) == serial && !(owner & kDerivedBit) &&
                        index < kMemberMask;
  return has_room ? owner + index + 1 : DerivedId(serial, owner, ~index);
}

Id DerivedId(Serial serial, Id source, uint64_t role) {
  const uint64_t hash = Scramble(Scramble(source) + role);
  return serial << 40 | kDerivedBit | (hash & (kDerivedBit - 1));
}

std::string FormatId(Id id) {
  const Serial serial = CreatorOf(id);
  const uint64_t rest = id & (kDerivedBit - 1);
  if (serial == 0) return absl::StrCat("#", id);
  if (id & kDerivedBit) return absl::StrCat("#", serial, "~", absl::Hex(rest));
  std::string text = absl::StrCat("#", serial, ".", rest >> kMemberBits);
  if (rest & kMemberMask) absl::StrAppend(&text, ".", (rest & kMemberMask) - 1);
  return text;
}

}  // namespace morph
