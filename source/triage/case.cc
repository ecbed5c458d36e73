#include "source/triage/case.h"

#include "source/support/text.h"

namespace morph {

llvm::ArrayRef<llvm::StringLiteral> NamesOf(BugKind) {
  static constexpr llvm::StringLiteral kNames[] = {
      "wrong-code",       "crash",    "invalid-ir", "hang",
      "nondeterministic", "own-fault"};
  return kNames;
}

BugKind BugKindOf(const Verdict& verdict) {
  if (verdict.own_fault) return BugKind::kOwnFault;
  switch (verdict.kind) {
    case Verdict::Kind::kCrash:
      return BugKind::kCrash;
    case Verdict::Kind::kInvalidIr:
      return BugKind::kInvalidIr;
    case Verdict::Kind::kHang:
      return BugKind::kHang;
    case Verdict::Kind::kNondeterministic:
      return BugKind::kNondeterministic;
    default:
      return BugKind::kWrongCode;
  }
}

Checker CheckerFor(BugKind kind, const Checker& checker) {
  return kind == BugKind::kNondeterministic
             ? checker.For(Verdict::Kind::kNondeterministic)
             : checker;
}

std::string Case::Id() const {
  constexpr size_t kDigits = 8;
  return HashOf(reproducer + "\n" + pipeline + "\n" + tool).substr(0, kDigits);
}

}  // namespace morph
