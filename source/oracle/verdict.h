#ifndef SOURCE_ORACLE_VERDICT_H_
#define SOURCE_ORACLE_VERDICT_H_

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "llvm/ADT/StringRef.h"
#include "source/support/enum_names.h"

namespace morph {

// What a pipeline did to a module. It is plain data, so that it can leave the
// process that found it.
struct Verdict {
  enum class Kind : uint8_t {
    kOk,
    kWrongCode,
    kCrash,
    kInvalidIr,
    kHang,  // Runaway memory too.
    kNondeterministic,
    kInexact,
    kUnjudged,
  };
  // How wrong code shows, from the least convincing to the most.
  enum class Symptom : uint8_t { kNone, kPoison, kUndefined, kValues };
  // Why it is unjudged.
  enum class Obstacle : uint8_t {
    kNone,
    kInputDoesNotRun,
    kResultUndecided,
    kDeclined,
    kInputRefused,
    kOutputUnreadable,
    kNotRepeated,
    kUnknownPipeline,
    kLimit,
    kOwnFault,
  };

  static void Fields(auto& self, auto field) {
    field("kind", self.kind);
    field("reason", self.reason);
    field("signature", self.signature);
    field("obstacle", self.obstacle);
    field("pass", self.pass);
    field("changed", self.changed);
    field("own_fault", self.own_fault);
    field("symptom", self.symptom);
    field("agreeing_scalars", self.agreeing_scalars);
    field("expected", self.expected);
    field("actual", self.actual);
    field("ir_after", self.ir_after);
    field("diagnostics", self.diagnostics);
    field("stack", self.stack);
    field("crashed_in_verifier", self.crashed_in_verifier);
    field("needed_flags", self.needed_flags);
  }

  bool is_bug() const {
    return kind != Kind::kOk && kind != Kind::kInexact &&
           kind != Kind::kUnjudged;
  }
  // Whether a crash, a hang or invalid IR would have shown.
  bool judged_for_crashes() const {
    return kind != Kind::kUnjudged || obstacle == Obstacle::kInputDoesNotRun ||
           obstacle == Obstacle::kResultUndecided ||
           obstacle == Obstacle::kOutputUnreadable;
  }

  Kind kind = Kind::kOk;
  // One sentence for people.
  std::string reason;
  // The reason without its particulars: equal for the repeats of a crash, of a
  // verifier's complaint, or of a cause for not judging.
  std::string signature;
  Obstacle obstacle = Obstacle::kNone;
  // The pass at fault. For wrong code, Checker::Blame fills it in.
  std::string pass;
  // Whether the pipeline gave a module that differs from its input.
  bool changed = false;
  // The process died outside the pipeline, in code of ours.
  bool own_fault = false;

  Symptom symptom = Symptom::kNone;
  // How many printed scalars come before the first that differs.
  int64_t agreeing_scalars = 0;

  // These are filled in for Detail::kFull alone.
  std::string expected;
  std::string actual;
  std::string ir_after;
  std::string diagnostics;

  // For a crash, innermost first.
  std::vector<std::string> stack;
  bool crashed_in_verifier = false;
  // As in Compilation.
  std::vector<std::string> needed_flags;
};

llvm::ArrayRef<llvm::StringLiteral> NamesOf(Verdict::Kind);
llvm::ArrayRef<llvm::StringLiteral> NamesOf(Verdict::Symptom);
llvm::ArrayRef<llvm::StringLiteral> NamesOf(Verdict::Obstacle);

Verdict Unjudged(Verdict::Obstacle obstacle, const std::string& reason);

// An error for a user who asked to cut down a bug, if there is none.
absl::Status RequireBug(const Verdict& verdict);

}  // namespace morph

#endif  // SOURCE_ORACLE_VERDICT_H_
