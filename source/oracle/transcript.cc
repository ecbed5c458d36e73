#include "source/oracle/transcript.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "llvm/ADT/StringExtras.h"
#include "source/interpreter/interpreter.h"
#include "source/interpreter/machine/event_handler.h"

namespace morph {
namespace {

using interpreter::Ending;

class DoubtWatcher : public interpreter::EventHandler {
 public:
  bool OnPrint(mlir::Operation* /*op*/, const interpreter::Value& scalar,
               const llvm::fltSemantics* format) override {
    // Text does not show a NaN's payload.
    flags_ |= scalar.flags() & ~(format ? interpreter::kOpenNanBits : 0);
    if (is_unordered_) flags_ |= interpreter::kOpenChoice;
    return true;
  }
  void OnUnorderedBegin() override { is_unordered_ = true; }
  void OnUnorderedEnd(interpreter::Flags /*control_taints*/) override {
    is_unordered_ = false;
  }

  interpreter::Flags flags() const { return flags_; }

 private:
  interpreter::Flags flags_ = 0;
  bool is_unordered_ = false;
};

std::string Comparable(llvm::StringRef text) {
  std::string kept;
  for (const llvm::StringRef line : llvm::split(text, '\n')) {
    // "Unranked Memref base@ = 0x1 rank = 1 offset = 0 sizes = [2] strides =
    // .."
    const auto [before, header] = line.split("base@ = ");
    absl::StrAppend(&kept, before.str(),
                    header.split("sizes = ").second.split(']').first.str(),
                    "\n");
  }
  return absl::StrReplaceAll(kept, {{"-nan", "nan"}});
}

}  // namespace

std::string Transcript::ToString() const {
  constexpr size_t kMostBytes = 1 << 20;
  std::string shown = text.substr(0, kMostBytes);
  if (!shown.empty() && !shown.ends_with('\n')) shown += '\n';
  if (text.size() > kMostBytes) shown += "[cut short]\n";
  return ending.empty() ? shown : absl::StrCat(shown, "[", ending, "]\n");
}

bool Transcript::Matches(const Transcript& other) const {
  return ending == other.ending && Comparable(text) == Comparable(other.text);
}

Transcript Transcribe(mlir::ModuleOp module,
                      const interpreter::Limits& limits) {
  Transcript transcript;
  llvm::raw_string_ostream out(transcript.text);
  DoubtWatcher doubts;
  const absl::StatusOr<interpreter::Outcome> outcome =
      interpreter::Interpret(module, {.limits = limits,
                                      .speculative = true,
                                      .output = &out,
                                      .events = &doubts});
  if (!outcome.ok()) return {.ending = std::string(outcome.status().message())};
  interpreter::Flags flags = doubts.flags() | outcome->control_taints;
  for (const interpreter::Value& result : outcome->results) {
    out << result.signed_bits() << "\n";
    flags |= result.DeepFlags();
  }
  if (outcome->ending == Ending::kExited) {
    const int status = outcome->exit_status & 0xff;
    if (status) transcript.ending = absl::StrCat("exited with status ", status);
  } else if (outcome->ending != Ending::kReturned) {
    // An abort loses what native code has not flushed.
    transcript.ending = interpreter::Summarize(*outcome);
    return transcript;
  }
  transcript.certain = flags == 0 && !outcome->may_be_undefined;
  return transcript;
}

}  // namespace morph
