#include "source/campaign/same_bug.h"

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "llvm/ADT/STLExtras.h"

namespace morph {
namespace {

constexpr size_t kMostSimilarCases = 4;

using Names = std::vector<std::string>;

size_t CountShared(const Names& first, const Names& second) {
  return llvm::count_if(first, [&](const std::string& name) {
    return llvm::is_contained(second, name);
  });
}

bool OneHoldsTheOther(const Names& first, const Names& second) {
  const size_t shared = CountShared(first, second);
  return shared > 0 && shared == std::min(first.size(), second.size());
}

// Without dialects: an `affine.for` does for an `scf.for`.
Names KindsOfControlFlow(const Names& ops) {
  std::set<std::string> kinds;
  for (const llvm::StringRef op : ops) {
    const llvm::StringRef kind = op.split('.').second;
    if (llvm::is_contained({"for", "forall", "parallel", "while", "if", "br",
                            "cond_br", "switch", "index_switch"},
                           kind)) {
      kinds.insert(kind.str());
    }
  }
  return {kinds.begin(), kinds.end()};
}

// A pass usually treats the ops of one family with one pattern.
Names FamiliesOf(const Names& ops) {
  std::set<std::string> families;
  for (const llvm::StringRef op : ops) {
    if (op.starts_with("arith.sh")) {
      families.insert("a shift");
    } else if (op.starts_with("arith.index_cast")) {
      families.insert("an index cast");
    } else if (op.starts_with("arith.") && op.ends_with("si")) {
      families.insert("signed arithmetic");
    } else {
      families.insert(op.str());
    }
  }
  return {families.begin(), families.end()};
}

// A verifier's message without the op that happened to be hit.
llvm::StringRef Complaint(llvm::StringRef signature) {
  for (const char* words :
       {"but got", "same type", "same element type", "are cast incompatible",
        "should match", "doesn't match"}) {
    if (signature.contains(words)) return "a wrong type";
  }
  if (signature.contains("operand cannot be used as a")) {
    return "a wrong affine operand";
  }
  if (signature.contains("must be the last operation") ||
      signature.contains("must terminate its parent block")) {
    return "an op after a terminator";
  }
  const auto [before, after] = signature.split("' op ");
  return after.empty() ? before : after;
}

// A function without a name is known by its callers, unless they run any pass.
llvm::StringRef CrashSite(llvm::StringRef signature) {
  const auto [top, callers] = signature.split(" < ");
  return top.contains("+0x") && !callers.empty() &&
                 !callers.starts_with("mlir::detail::OpToOpPassAdaptor")
             ? callers
             : signature;
}

llvm::StringRef TopFrame(const Finding& crash) {
  return llvm::StringRef(crash.signature).split(" < ").first;
}

bool IsSameSite(llvm::StringRef first, llvm::StringRef second) {
  if (first.size() > second.size()) std::swap(first, second);
  return second.consume_front(first) &&
         (second.empty() || second.starts_with(" < "));
}

bool IsSameWrongCode(const Finding& first, const Finding& second) {
  if (first.symptom == "undefined-behaviour" && first.reason == second.reason) {
    return true;
  }
  const Names first_flow = KindsOfControlFlow(first.ops);
  const Names second_flow = KindsOfControlFlow(second.ops);
  if (!first_flow.empty() && !second_flow.empty()) {
    return CountShared(first_flow, second_flow) > 0;
  }
  return first.ops == second.ops ||
         CountShared(FamiliesOf(first.ops), FamiliesOf(second.ops)) > 0;
}

}  // namespace

bool IsSameBug(const Finding& first, const Finding& second) {
  if (first.tool != second.tool) return false;
  if (!first.faulty_op.empty() && !second.faulty_op.empty()) {
    return first.kind == second.kind &&
           FamiliesOf({first.faulty_op}) == FamiliesOf({second.faulty_op});
  }
  if (first.pass == second.pass && CountShared(first.clues, second.clues) > 0) {
    return true;
  }
  if (first.kind != second.kind) return false;
  if (first.kind == "crash") {
    // One folder can crash under several passes, and one dangling pointer in
    // several places.
    return IsSameSite(CrashSite(first.signature),
                      CrashSite(second.signature)) ||
           (first.pass == second.pass &&
            (TopFrame(first) == TopFrame(second) ||
             OneHoldsTheOther(first.ops, second.ops)));
  }
  if (first.pass != second.pass) return false;
  return first.kind == "wrong-code"
             ? IsSameWrongCode(first, second)
             : Complaint(first.signature) == Complaint(second.signature);
}

bool WouldKeepAsSimilar(const Finding& known, const SimilarCase& repeat) {
  const auto is_alike = [&](const SimilarCase& other) {
    const size_t shared = CountShared(repeat.ops, other.ops);
    return repeat.kind == other.kind && repeat.switches == other.switches &&
           2 * shared >= repeat.ops.size() + other.ops.size() - shared;
  };
  return known.kind != kOwnFault && known.similar.size() < kMostSimilarCases &&
         !is_alike(known.AsCase()) && llvm::none_of(known.similar, is_alike);
}

}  // namespace morph
