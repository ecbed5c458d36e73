#include "source/oracle/verdict.h"

#include "source/support/status.h"

namespace morph {

llvm::ArrayRef<llvm::StringLiteral> NamesOf(Verdict::Kind) {
  static constexpr llvm::StringLiteral kNames[] = {
      "ok",   "wrong-code",       "crash",   "invalid-ir",
      "hang", "nondeterministic", "inexact", "unjudged"};
  return kNames;
}

llvm::ArrayRef<llvm::StringLiteral> NamesOf(Verdict::Symptom) {
  static constexpr llvm::StringLiteral kNames[] = {
      "none", "poison", "undefined-behaviour", "values"};
  return kNames;
}

llvm::ArrayRef<llvm::StringLiteral> NamesOf(Verdict::Obstacle) {
  static constexpr llvm::StringLiteral kNames[] = {
      "none",         "input-does-not-run", "result-undecided",
      "declined",     "input-refused",      "output-unreadable",
      "not-repeated", "unknown-pipeline",   "limit",
      "own-fault"};
  return kNames;
}

Verdict Unjudged(Verdict::Obstacle obstacle, const std::string& reason) {
  return {.kind = Verdict::Kind::kUnjudged,
          .reason = reason,
          .signature = reason,
          .obstacle = obstacle};
}

absl::Status RequireBug(const Verdict& verdict) {
  if (verdict.is_bug()) return absl::OkStatus();
  return Error("the input shows no bug; the verdict is " + Name(verdict.kind) +
               (verdict.reason.empty() ? "" : ": ") + verdict.reason);
}

}  // namespace morph
