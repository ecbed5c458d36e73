#include "source/interpreter/machine/machine.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "source/interpreter/machine/event_handler.h"
#include "source/interpreter/translate/translator.h"
#include "source/interpreter/values/shapes.h"

namespace morph::interpreter {
namespace {

// Regions that semantics run nest on the host's stack, unlike calls.
constexpr int kMaxNestedRuns = 256;
constexpr size_t kMaxReportedFrames = 16;
constexpr int64_t kSlotsPerStep = 16;

int64_t FrameBytes(const TranslatedFunction& function) {
  return 128 + (int64_t{function.slot_count} * int64_t{sizeof(Value)});
}

}  // namespace

Machine::Machine(mlir::ModuleOp module, const Options& options)
    : module_(module),
      options_(options),
      memory_(*this),
      steps_left_(options.limits.max_steps),
      box_usage_(ThreadBoxUsage()),
      box_baseline_(box_usage_),
      random_state_(options.seed) {}

Machine::~Machine() = default;

Outcome Machine::Run(mlir::Operation* entry, llvm::ArrayRef<Value> arguments) {
  if (!stopped_) {
    std::vector<Value> copies = arguments.vec();
    const Instruction* start = Call(Translated(entry), copies, {});
    if (!stopped_) start->handler(*this, start, slots_, steps_left_);
  }
  outcome_.control_taints = control_taints_;
  outcome_.steps =
      options_.limits.max_steps - std::max<int64_t>(steps_left_, 0);
  if (EventHandler* events = options_.events) {
    if (outcome_.ending == Ending::kUndefinedBehavior) {
      events->OnUndefinedBehavior(outcome_);
    } else if (outcome_.ending == Ending::kUnsupported) {
      events->OnUnsupported(outcome_);
    }
    events->OnExit(outcome_);
  }
  return std::move(outcome_);
}

bool Machine::Stop(Ending ending, const llvm::Twine& message) {
  if (stopped_) return false;
  stopped_ = true;
  outcome_.ending = ending;
  outcome_.message = message.str();
  // Other iterations might have run first.
  if (memory_.in_parallel_loop() &&
      (ending == Ending::kAborted || ending == Ending::kExited)) {
    TaintControl(kOpenChoice);
  }
  RecordWhere();
  return false;
}

void Machine::RecordWhere() {
  outcome_.op = current_op();
  const Instruction* at = current_;
  for (const Frame& frame : llvm::reverse(frames_)) {
    if (at == nullptr || outcome_.stack.size() == kMaxReportedFrames) break;
    outcome_.stack.push_back(
        {mlir::SymbolTable::getSymbolName(frame.function->op).str(),
         at->op->getLoc()});
    at = frame.call;
  }
  outcome_.omitted_frames = std::ssize(frames_) - std::ssize(outcome_.stack);
}

bool Machine::Undefined(UndefinedKind kind, const llvm::Twine& detail) {
  if (stopped_) return false;
  outcome_.undefined = kind;
  Stop(Ending::kUndefinedBehavior, detail);
  if (outcome_.op == nullptr || frames_.empty()) return false;
  for (const mlir::Value operand : outcome_.op->getOperands()) {
    const auto slot = function().slots.find(operand);
    if (slot == function().slots.end()) break;
    const Value& value = slots_[slot->second];

    outcome_.operands.push_back(Describe(value, operand.getType()));
  }
  return false;
}

bool Machine::Unsupported(const llvm::Twine& what) {
  return Stop(Ending::kUnsupported, what);
}

bool Machine::LimitReached(const llvm::Twine& which) {
  return Stop(Ending::kLimit, which);
}

bool Machine::Abort(const llvm::Twine& message) {
  return Stop(Ending::kAborted, message);
}

bool Machine::Exit(int status) {
  if (!stopped_) outcome_.exit_status = status;
  return Stop(Ending::kExited, "");
}

bool Machine::StopForHandler() { return Stop(Ending::kStoppedByHandler, ""); }

void Machine::Resume() {
  stopped_ = false;
  outcome_.operands.clear();
  outcome_.stack.clear();
}

bool Machine::OutOfSteps() {
  steps_left_ = -1;
  return LimitReached(llvm::Twine(options_.limits.max_steps) + " steps");
}

bool Machine::Reserve(int64_t bytes) {
  const int64_t used = memory_.bytes_used() + frame_bytes_ +
                       box_usage_.live_bytes - box_baseline_.live_bytes;
  if (bytes <= options_.limits.max_memory - std::max<int64_t>(used, 0)) {
    return !stopped_;
  }
  return LimitReached(llvm::Twine(options_.limits.max_memory) +
                      " bytes of memory");
}

bool Machine::ChargeForElements() {
  const int64_t made = box_usage_.elements_made - box_baseline_.elements_made;
  if (made == 0) return !stopped_;
  box_baseline_.elements_made = box_usage_.elements_made;
  return Charge(made) && Reserve(0);
}

Value Machine::MakeElements(llvm::ArrayRef<int64_t> shape, const Value& fill) {
  constexpr int64_t kTooMany = INT64_MAX / sizeof(Value);
  if (!CheckSizes(shape)) return {};
  const int64_t count =
      std::min(CountElements(shape).value_or(kTooMany), kTooMany);
  if (!Reserve(count * int64_t{sizeof(Value)})) return {};
  if (count > steps_left_) {
    OutOfSteps();
    return {};
  }
  return Value::Elements(shape, std::vector<Value>(count, fill));
}

bool Machine::ForEachIndex(
    llvm::ArrayRef<int64_t> shape,
    llvm::function_ref<void(llvm::ArrayRef<int64_t>)> visit) {
  if (llvm::any_of(shape, [](int64_t size) { return size <= 0; })) {
    return !stopped_;
  }
  Shape indices(shape.size(), 0);
  do {
    if (!Charge(1) || !ChargeForElements()) return false;
    visit(indices);
  } while (NextIndex(shape, indices));
  return !stopped_;
}

bool Machine::CheckSizes(llvm::ArrayRef<int64_t> sizes) {
  if (llvm::all_of(sizes, [](int64_t size) { return size >= 0; })) {
    return !stopped_;
  }
  return Undefined(UndefinedKind::kInvalidOperand,
                   "a negative size in " + FormatList(sizes));
}

bool Machine::CheckIndices(llvm::ArrayRef<int64_t> shape,
                           llvm::ArrayRef<int64_t> indices) {
  if (InBounds(shape, indices)) return !stopped_;
  return Undefined(
      UndefinedKind::kOutOfBounds,
      "index " + FormatList(indices) + " in shape " + FormatList(shape));
}

bool Machine::CheckSlice(llvm::ArrayRef<int64_t> shape,
                         llvm::ArrayRef<int64_t> offsets,
                         llvm::ArrayRef<int64_t> sizes,
                         llvm::ArrayRef<int64_t> strides) {
  if (!CheckSizes(sizes)) return false;
  return SliceInBounds(shape, offsets, sizes, strides) ||
         Undefined(UndefinedKind::kOutOfBounds,
                   "the slice " + FormatList(offsets) + FormatList(sizes) +
                       FormatList(strides) + " of shape " + FormatList(shape));
}

// SplitMix64: one word of state, so a run pays nothing to seed it.
uint64_t Machine::NextRandom() {
  if (options_.deterministic) return 0;
  uint64_t bits = random_state_ += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

uint64_t Machine::Choose(uint64_t alternatives) {
  return ChoosesContrary() ? alternatives - 1 : NextRandom() % alternatives;
}

llvm::APInt Machine::RandomBits(unsigned width) {
  if (ChoosesContrary()) return llvm::APInt::getAllOnes(width);
  llvm::SmallVector<uint64_t, 2> words((width / 64) + 1);
  for (uint64_t& word : words) word = NextRandom();
  return llvm::APInt(width, words);
}

Value Machine::EitherOf(const Value& chosen, const Value& other) {
  if (chosen.kind() == Value::Kind::kBits && chosen.tag() == other.tag() &&
      chosen.bits() == other.bits()) {
    return chosen;
  }
  return options_.annotates ? outcome_.alternatives.Join(chosen, other)
                            : chosen.WithFlags(kOpenChoice);
}

bool Machine::RecordPrint(const Value& scalar,
                          const llvm::fltSemantics* format) {
  // Formatting takes about as long as this many ops.
  constexpr int64_t kStepsPerPrint = 32;
  if (!Charge(kStepsPerPrint)) return false;
  if (options_.events == nullptr) return true;
  return options_.events->OnPrint(current_op(),
                                  scalar.WithFlags(Derived(control_taints_)),
                                  format) ||
         StopForHandler();
}

ObjectRef Machine::AllocateOnStack(uint64_t size, uint64_t alignment) {
  ObjectRef object = memory_.Allocate(ObjectKind::kStack, size, alignment);
  if (object) stack_objects_.push_back(object);
  return object;
}

void Machine::ReleaseStack(size_t mark) {
  if (!frames_.empty()) mark = std::max(mark, frames_.back().stack_mark);
  while (stack_objects_.size() > mark) {
    memory_.Release(*stack_objects_.back());
    stack_objects_.pop_back();
  }
}

std::vector<ObjectRef> Machine::DetachStack(size_t mark) {
  std::vector<ObjectRef> objects(stack_objects_.begin() + mark,
                                 stack_objects_.end());
  stack_objects_.resize(mark);
  return objects;
}

void Machine::AttachStack(std::vector<ObjectRef> objects) {
  llvm::move(objects, std::back_inserter(stack_objects_));
}

llvm::ArrayRef<Value> Machine::variadic_arguments() const {
  return frames_.back().variadic_arguments;
}

mlir::Operation* Machine::calling_op() const {
  const Instruction* call = frames_.back().call;
  return call == nullptr ? nullptr : call->op;
}

std::vector<Value> Machine::CallNested(mlir::Operation* function,
                                       llvm::MutableArrayRef<Value> arguments) {
  std::vector<Value> results;
  if (stopped_) return results;
  const Instruction* const outer = current_;
  const Instruction* start = Call(Translated(function), arguments, {});
  if (start == nullptr) return results;
  frames_.back().nested_results = &results;
  RunNested(start);
  if (!stopped_) current_ = outer;
  return results;
}

const TranslatedFunction& Machine::function() const {
  return *frames_.back().function;
}

const TranslatedFunction& Machine::Translated(mlir::Operation* function) {
  if (const auto known = functions_.find(function); known != functions_.end()) {
    return *known->second;
  }
  std::unique_ptr<TranslatedFunction> translated =
      Translator::Translate(*this, function);
  return *(functions_[function] = std::move(translated));
}

const Instruction* Machine::Call(const TranslatedFunction& callee,
                                 llvm::MutableArrayRef<Value> arguments,
                                 llvm::ArrayRef<Slot> results) {
  if (std::ssize(frames_) >= options_.limits.max_stack_depth) {
    LimitReached("a stack depth of " +
                 llvm::Twine(options_.limits.max_stack_depth));
  } else if (arguments.size() < callee.arguments.size()) {
    Undefined(UndefinedKind::kInvalidCall, "too few arguments");
  }
  if (!Reserve(FrameBytes(callee)) ||
      !Charge(callee.slot_count / kSlotsPerStep)) {
    return nullptr;
  }
  if (options_.events != nullptr &&
      !options_.events->OnCall(callee.op, arguments)) {
    StopForHandler();
    return nullptr;
  }
  frame_bytes_ += FrameBytes(callee);
  Frame& frame = frames_.emplace_back();
  frame.function = &callee;
  frame.slots.resize(callee.slot_count);
  frame.call = current_;
  frame.results = results;
  frame.stack_mark = stack_objects_.size();
  slots_ = frame.slots.data();
  for (auto [slot, argument] : llvm::zip(callee.arguments, arguments)) {
    slots_[slot] = std::move(argument);
  }
  frame.variadic_arguments =
      arguments.drop_front(callee.arguments.size()).vec();
  return callee.code.data();
}

const Instruction* Machine::Return(llvm::MutableArrayRef<Value> results) {
  const Frame& frame = frames_.back();
  if (options_.events != nullptr &&
      !options_.events->OnReturn(frame.function->op, results)) {
    StopForHandler();
    return nullptr;
  }
  std::vector<Value>* const nested_results = frame.nested_results;
  if (nested_results == nullptr && frames_.size() == 1) {
    outcome_.results = results.vec();
    Stop(Ending::kReturned, "");
    return nullptr;
  }
  ReleaseStack(frame.stack_mark);
  frame_bytes_ -= FrameBytes(*frame.function);
  current_ = frame.call;
  const llvm::ArrayRef<Slot> targets = frame.results;
  frames_.pop_back();
  slots_ = frames_.empty() ? nullptr : frames_.back().slots.data();
  if (nested_results != nullptr) {
    *nested_results = results.vec();
    return nullptr;
  }
  for (auto [slot, result] : llvm::zip(targets, results)) {
    slots_[slot] = std::move(result);
  }
  return current_ + 1;
}

const Instruction* Machine::RunNested(const Instruction* start) {
  if (nested_runs_ == kMaxNestedRuns) {
    LimitReached("a depth of " + llvm::Twine(kMaxNestedRuns) +
                 " running regions");
  }
  if (stopped_) return nullptr;
  const Instruction* const outer = current_;
  ++nested_runs_;
  start->handler(*this, start, slots_, steps_left_);
  --nested_runs_;
  return stopped_ ? nullptr : std::exchange(current_, outer);
}

}  // namespace morph::interpreter
