#include "source/oracle/failures.h"

#include <tuple>
#include <utility>

#include "source/support/json_fields.h"

namespace morph {
namespace {

using Kind = Verdict::Kind;
using Obstacle = Verdict::Obstacle;

std::pair<Kind, Obstacle> Classify(Compilation::End end) {
  using End = Compilation::End;
  switch (end) {
    case End::kDone:
      return {Kind::kOk, Obstacle::kNone};
    case End::kDeclined:
      return {Kind::kUnjudged, Obstacle::kDeclined};
    case End::kInputRefused:
      return {Kind::kUnjudged, Obstacle::kInputRefused};
    case End::kOutputUnreadable:
      return {Kind::kUnjudged, Obstacle::kOutputUnreadable};
    case End::kNotRepeated:
      return {Kind::kUnjudged, Obstacle::kNotRepeated};
    case End::kInvalidIr:
      return {Kind::kInvalidIr, Obstacle::kNone};
    case End::kCrash:
      return {Kind::kCrash, Obstacle::kNone};
    case End::kHang:
      return {Kind::kHang, Obstacle::kNone};
  }
}

}  // namespace

Verdict VerdictOn(const Compilation& compilation) {
  const auto [kind, obstacle] = Classify(compilation.end);
  return {.kind = kind,
          .reason = compilation.reason,
          .signature = compilation.signature,
          .obstacle = obstacle,
          .pass = compilation.pass,
          .changed = kind == Kind::kInvalidIr,
          .ir_after = compilation.text,
          .diagnostics = compilation.diagnostics,
          .stack = compilation.stack,
          .crashed_in_verifier = compilation.crashed_in_verifier,
          .needed_flags = compilation.needed_flags};
}

Verdict VerdictOnDeath(const ChildResult& death, const CrashRecorder& recorder,
                       bool thorough) {
  Verdict verdict = VerdictOn(recorder.Explain(death, thorough));
  // Which pass left what cannot be printed is yet to be found.
  if (verdict.pass == kPrintingTheResult) verdict.pass.clear();
  if (recorder.died_in_pipeline()) return verdict;
  // Running a program on a slow machine may pass a limit, and is no fault.
  if (verdict.kind == Kind::kHang) {
    return Unjudged(Obstacle::kLimit, "the program " + death.DescribeEnd());
  }
  verdict.kind = Kind::kUnjudged;
  verdict.obstacle = Obstacle::kOwnFault;
  verdict.own_fault = true;
  verdict.pass.clear();
  return verdict;
}

Verdict VerdictFrom(const ChildResult& child, const CrashRecorder& recorder,
                    bool thorough) {
  std::optional<Verdict> verdict = Decode<Verdict>(child.out);
  return verdict ? *std::move(verdict)
                 : VerdictOnDeath(child, recorder, thorough);
}

}  // namespace morph
