#ifndef SOURCE_ORACLE_VERDICT_H_
#define SOURCE_ORACLE_VERDICT_H_

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/JSON.h"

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
    kInexact,
    kUnjudged,
  };
  // How wrong code shows, from the least convincing to the most.
  enum class Symptom : uint8_t { kNone, kPoison, kUndefined, kValues };

  bool is_bug() const {
    return kind != Kind::kOk && kind != Kind::kInexact &&
           kind != Kind::kUnjudged;
  }

  Kind kind = Kind::kOk;
  // One sentence for people.
  std::string reason;
  // The reason without its particulars: equal for the repeats of a crash, of a
  // verifier's complaint, or of a cause for not judging.
  std::string signature;
  // The pass at fault. For wrong code, Target::Blame fills it in.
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

  // For a crash, innermost first.
  std::vector<std::string> stack;
};

// As `check` prints them: "wrong-code", "values".
llvm::StringRef Name(Verdict::Kind kind);
llvm::StringRef Name(Verdict::Symptom symptom);

// An error for a user who asked to cut down a bug, if there is none.
absl::Status RequireBug(const Verdict& verdict);

// A diagnostic without its numbers, names and types, as a signature.
std::string WithoutParticulars(llvm::StringRef message);

// A program may print any bytes, and JSON holds only UTF-8.
std::string AsUtf8(const std::string& text);

// The names are those that llvm::json looks for.
llvm::json::Value toJSON(const Verdict& verdict);
bool fromJSON(const llvm::json::Value& json, Verdict& verdict,
              llvm::json::Path path);

}  // namespace morph

#endif  // SOURCE_ORACLE_VERDICT_H_
