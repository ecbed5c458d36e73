#include "source/oracle/behavior.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"
#include "source/interpreter/interpreter.h"
#include "source/interpreter/machine/event_handler.h"
#include "source/interpreter/values/float_ops.h"
#include "source/interpreter/values/integer_ops.h"
#include "source/interpreter/values/types.h"

namespace morph {
namespace {

using interpreter::Value;

class PrintRecorder final : public interpreter::EventHandler {
 public:
  PrintRecorder(Behavior& behavior, int64_t max_memory)
      : printed_(behavior.printed),
        unordered_(behavior.unordered),
        capacity_(max_memory / (2 * sizeof(ObservedValue))) {}

  bool OnPrint(mlir::Operation* op, const Value& scalar,
               const llvm::fltSemantics* format) override {
    printed_.push_back({scalar, format, op->getLoc()});
    return printed_.size() <= capacity_;
  }

  void OnUnorderedBegin() override { first_unordered_ = printed_.size(); }

  void OnUnorderedEnd(interpreter::Flags control_taints) override {
    for (ObservedValue& observed :
         llvm::drop_begin(printed_, first_unordered_)) {
      observed.value = observed.value.WithFlags(control_taints);
    }
    if (printed_.size() > first_unordered_ + 1) {
      unordered_.push_back({first_unordered_, printed_.size()});
    }
  }

 private:
  std::vector<ObservedValue>& printed_;
  std::vector<UnorderedPrints>& unordered_;
  size_t first_unordered_ = 0;
  size_t capacity_;
};

// Returns whether `value` is made of numbers only.
bool Flatten(const Value& value, const llvm::fltSemantics* format,
             mlir::Location location, std::vector<ObservedValue>& scalars) {
  if (value.kind() == Value::Kind::kElements) {
    return llvm::all_of(value.elements(), [&](const Value& element) {
      return Flatten(element, format, location, scalars);
    });
  }
  if (!value.is_scalar()) return false;
  scalars.push_back({format != nullptr
                         ? value
                         : ResizeInteger(value, std::max(value.width(), 64U),
                                         interpreter::Signedness::kSigned),
                     format, location});
  return true;
}

std::optional<std::vector<ObservedValue>> FlattenResults(
    const interpreter::Outcome& outcome) {
  std::vector<ObservedValue> scalars;
  if (outcome.results.empty()) return scalars;
  for (const auto [result, type] :
       llvm::zip(outcome.results, outcome.op->getOperandTypes())) {
    const llvm::fltSemantics* format = interpreter::FloatFormat(type);
    // An aggregate's type does not tell its floats from its integers.
    const bool is_numeric =
        format != nullptr || interpreter::ScalarWidth(type) != 0;
    if (!is_numeric ||
        !Flatten(result, format, outcome.op->getLoc(), scalars)) {
      return std::nullopt;
    }
  }
  return scalars;
}

int64_t Times(int64_t limit, int64_t factor) {
  return std::min(limit, INT64_MAX / factor) * factor;
}

}  // namespace

std::string Describe(const ObservedValue& observed) {
  const Value& value = observed.value;
  if (value.is_poison()) return "poison";
  if (observed.format == nullptr) {
    return llvm::toString(value.ToInteger(), 10, /*Signed=*/true);
  }
  std::string text;
  llvm::raw_string_ostream(text)
      << llvm::format("%g", interpreter::ToDouble(value, *observed.format))
      << " (0x"
      << llvm::StringRef(
             llvm::toString(value.ToInteger(), 16, /*Signed=*/false))
             .lower()
      << ")";
  return text;
}

absl::StatusOr<Behavior> RecordBehavior(mlir::ModuleOp module,
                                        interpreter::Options options,
                                        Role role) {
  Behavior behavior;
  PrintRecorder recorder(behavior, options.limits.max_memory);
  options.events = &recorder;
  options.deterministic = true;
  options.contrary = role == Role::kContraryResult;
  options.speculative = true;
  options.annotates = role == Role::kInput;
  options.uninitialized = interpreter::Uninitialized::kPoison;
  absl::StatusOr<interpreter::Outcome> outcome =
      interpreter::Interpret(module, options);
  if (!outcome.ok()) return outcome.status();
  if (outcome->ending == interpreter::Ending::kStoppedByHandler) {
    outcome->ending = interpreter::Ending::kLimit;
    outcome->message = "too much output";
  }
  for (Value& result : outcome->results) {
    result = result.WithFlags(interpreter::Derived(outcome->control_taints));
  }
  behavior.returned = FlattenResults(*outcome);
  outcome->op = nullptr;
  outcome->results.clear();
  behavior.outcome = *std::move(outcome);
  return behavior;
}

interpreter::Limits RaiseLimits(interpreter::Limits limits) {
  return {.max_steps = Times(limits.max_steps, 16),
          .max_memory = Times(limits.max_memory, 4),
          .max_stack_depth = Times(limits.max_stack_depth, 16)};
}

}  // namespace morph
