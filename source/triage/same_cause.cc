#include "source/triage/same_cause.h"

#include <algorithm>
#include <vector>

#include "llvm/ADT/STLExtras.h"
#include "source/compiler/crash_stack.h"

namespace morph {
namespace {

using Names = std::vector<std::string>;

size_t CountShared(const Names& first, const Names& second) {
  return llvm::count_if(first, [&](const std::string& name) {
    return llvm::is_contained(second, name);
  });
}

bool OneHoldsTheOther(const Names& first, const Names& second) {
  return CountShared(first, second) == std::min(first.size(), second.size());
}

// The instances of a template share their code.
llvm::StringRef CodeOf(const Culprit& culprit) {
  return llvm::StringRef(culprit.pattern).split('<').first;
}

// The same pattern or folder, whichever pass ran it; or the same pass's own
// code.
bool SameCode(const Case& first, const Case& second) {
  const llvm::StringRef code = CodeOf(first.cause.culprit);
  return code == CodeOf(second.cause.culprit) &&
         (!code.empty() || first.pass == second.pass);
}

// The verifier's, without names and numbers.
llvm::StringRef MessageOf(const Case& invalid_ir) {
  return llvm::StringRef(invalid_ir.signature).split(": ").second;
}

bool IsNameless(llvm::StringRef frame) { return frame.contains("+0x"); }

// A tool without a symbolizer gives the last digits of an offset alone.
bool SameFrame(llvm::StringRef first, llvm::StringRef second) {
  constexpr size_t kDigitsWithinPage = 3;
  if (IsNameless(first) && IsNameless(second)) {
    return first.split('+').first == second.split('+').first &&
           first.take_back(kDigitsWithinPage) ==
               second.take_back(kDigitsWithinPage);
  }
  return first.split(kBeforeSourceLine).first ==
         second.split(kBeforeSourceLine).first;
}

bool SameFrames(llvm::ArrayRef<std::string> first,
                llvm::ArrayRef<std::string> second, size_t count) {
  return !first.empty() && llvm::equal(first.take_front(count),
                                       second.take_front(count), SameFrame);
}

bool SameCrash(const Case& first, const Case& second) {
  constexpr size_t kFramesOfSite = 3;
  // Where the verifier trips over broken IR says nothing of what broke it.
  if (first.crashed_in_verifier || second.crashed_in_verifier) {
    return first.crashed_in_verifier == second.crashed_in_verifier &&
           SameCode(first, second);
  }
  if (first.stack.empty() || second.stack.empty() ||
      llvm::StringRef(first.signature).starts_with(kRecursion)) {
    return first.signature == second.signature;
  }
  const bool same_site = SameFrames(first.stack, second.stack, kFramesOfSite);
  if (!first.cause.culprit.pattern.empty() &&
      !second.cause.culprit.pattern.empty()) {
    return same_site || SameCode(first, second);
  }
  return same_site || (first.pass == second.pass &&
                       SameFrames(first.stack, second.stack, 1));
}

bool SameInvalidIr(const Case& first, const Case& second, bool same_code) {
  const Culprit& a = first.cause.culprit;
  const Culprit& b = second.cause.culprit;
  if (same_code && !a.pattern.empty()) return true;
  if (ComplaintOf(first) != ComplaintOf(second)) return false;
  // A conversion's patterns share its type converter and its idea of what is
  // legal, and conversions share patterns.
  return same_code ||
         (a.in_conversion && b.in_conversion &&
          (first.pass == second.pass || MessageOf(first) == MessageOf(second)));
}

bool SameWrongCode(const Case& first, const Case& second) {
  const Cause& a = first.cause;
  const Cause& b = second.cause;
  if (!a.diagnosed || !b.diagnosed) {
    return first.pass == second.pass && OneHoldsTheOther(a.ops, b.ops);
  }
  if (!SameCode(first, second)) return false;
  if (a.culprit.is_folder()) return true;
  if (first.pass == second.pass && a.switches != b.switches) return false;
  return a.effect == b.effect &&
         (OneHoldsTheOther(a.ops, b.ops) || CountShared(a.ops, b.ops) > 0);
}

}  // namespace

std::string ComplaintOf(const Case& invalid_ir) {
  const auto [before, after] = MessageOf(invalid_ir).split("' op ");
  const llvm::StringRef complaint = after.empty() ? before : after;
  // How the verifiers that ODS generates word a broken constraint on types.
  for (const char* words : {"#_ must be", "requires the same",
                            "failed to verify that", "requires all"}) {
    if (complaint.contains(words))
      return "an op has a type that it does not take";
  }
  return complaint.str();
}

bool SameCause(const Case& first, const Case& second) {
  if (first.kind != second.kind) return false;
  const bool same_code = first.cause.diagnosed && second.cause.diagnosed
                             ? SameCode(first, second)
                             : first.pass == second.pass;
  switch (first.kind) {
    case BugKind::kWrongCode:
      return SameWrongCode(first, second);
    case BugKind::kCrash:
      return SameCrash(first, second);
    case BugKind::kInvalidIr:
      return SameInvalidIr(first, second, same_code);
    case BugKind::kHang:
    case BugKind::kNondeterministic:
      return same_code;
    case BugKind::kOwnFault:
      return first.signature == second.signature;
  }
}

double Unlikeness(const Case& first, const Case& second) {
  const auto features = [](const Case& one) {
    Names names = one.cause.ops;
    llvm::append_range(names, one.cause.switches);
    names.insert(names.end(), {one.pass, one.signature, "tool " + one.tool,
                               Name(one.cause.effect).str()});
    return names;
  };
  const Names a = features(first);
  const Names b = features(second);
  const auto shared = static_cast<double>(CountShared(a, b));
  return 1 - shared / (static_cast<double>(a.size() + b.size()) - shared);
}

}  // namespace morph
