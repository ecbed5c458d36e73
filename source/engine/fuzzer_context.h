#ifndef SOURCE_ENGINE_FUZZER_CONTEXT_H_
#define SOURCE_ENGINE_FUZZER_CONTEXT_H_

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "llvm/Support/xxhash.h"
#include "source/engine/random.h"
#include "source/engine/registry.h"
#include "source/engine/variant.h"

namespace morph {

struct FuzzerOptions {
  uint64_t seed = 0;
  size_t transformations = 100;
  Mode mode = Mode::kPreserve;
  // Empty for all those of the mode.
  std::vector<std::string> passes;
  // The only dialects whose ops may be added; empty for all.
  std::vector<std::string> dialects;
  // Modules to learn from and borrow from, in the original's context.
  std::vector<mlir::ModuleOp> donors;
  // Applied first, and not counted in `transformations`.
  std::vector<Step> first_steps;
  // By the name of a pass, the chance in percent that a run enables it.
  std::map<std::string, int> enabling_chances;
  // Dialects whose ops may not be added, as the compiler lacks them.
  std::vector<std::string> excluded_dialects;
  // The chance in percent that the compiler takes a module with this guess.
  std::function<int(uint64_t guess)> trust;
};

struct KindCounts {
  int applied = 0;
  int rolled_back = 0;
};

// The answer to FuzzerContext::Apply.
struct Applied {
  explicit operator bool() const { return ok; }

  bool ok = false;
  // What the transformation made, if it made a value.
  mlir::Value value;
};

// All that a fuzzer pass may use: the module, its facts, the random numbers,
// and the means to apply a message. No query costs more in a larger module.
class FuzzerContext {
 public:
  // `checking` is by position in the log, and kTouched past its end.
  FuzzerContext(Original& original, const FuzzerOptions& options,
                llvm::ArrayRef<Checking> checking);

  const Editor& module() const { return variant_.editor(); }
  const Facts& facts() const { return variant_.facts(); }
  Random& random() { return random_; }
  const FuzzerOptions& options() const { return options_; }
  mlir::ModuleOp original() const { return original_.module(); }

  template <typename Entity>
  Id IdOf(Entity entity) const {
    return module().IdOf(entity);
  }
  template <typename TypeOrAttribute>
  std::string Spell(TypeOrAttribute thing) const {
    return module().spelling().Of(thing);
  }

  // Applies and logs the message, if it is applicable and the run has room.
  template <typename Message>
  Applied Apply(Message message) {
    return ApplyShared(std::make_shared<const Message>(std::move(message)));
  }
  // The same for a step that only another compiler's verifier can judge. Steps
  // with the same `guess` stand or fall together.
  template <typename Message>
  Applied ApplyGuess(const llvm::Twine& guess, Message message) {
    const uint64_t key = llvm::xxh3_64bits(guess.str());
    if (options_.trust && !random_.Percent(options_.trust(key))) return {};
    const Applied applied = Apply(std::move(message));
    if (applied) guesses_.push_back(key);
    return applied;
  }
  bool HasRoom() const { return steps_.size() < most_steps_; }
  bool MayAdd(llvm::StringRef dialect) const;

  // These return null when a few tries find nothing. The ops are editable, and
  // no part of a schedule.
  mlir::Operation* RandomOp(
      llvm::function_ref<bool(mlir::Operation*)> wanted = nullptr);
  mlir::Operation* RandomOpNamed(llvm::ArrayRef<llvm::StringRef> names);
  template <typename OpT>
  OpT RandomOp() {
    return llvm::cast_or_null<OpT>(RandomOpNamed({OpT::getOperationName()}));
  }
  mlir::OpOperand* RandomUse();
  // A value that is available before `point`.
  mlir::Value RandomValue(mlir::Operation* point,
                          llvm::function_ref<bool(mlir::Value)> wanted);

  // Says yes to work that takes time in proportion to a range less often the
  // longer the range is, so that the expected cost stays flat.
  template <typename Range>
  bool CanAffordToScan(Range&& range, unsigned always_up_to) {
    const uint64_t budget = always_up_to * 16 / (1 + random_.Below(16));
    return llvm::hasNItemsOrLess(std::begin(range), std::end(range),
                                 random_.Below(64) ? budget : budget * 64);
  }

  // What a pass keeps for the length of one run; made from this context.
  template <typename T>
  T& State() {
    std::shared_ptr<void>& state = states_[&kStateKey<T>];
    if (!state) state = std::make_shared<T>(*this);
    return *static_cast<T*>(state.get());
  }

  // For the Fuzzer.
  Variant& variant() { return variant_; }
  std::vector<Step>& steps() { return steps_; }
  std::vector<uint64_t>& guesses() { return guesses_; }
  const llvm::DenseMap<const TransformationKind*, KindCounts>& counts() const {
    return counts_;
  }

 private:
  template <typename T>
  static inline char kStateKey = 0;

  Applied ApplyShared(std::shared_ptr<const google::protobuf::Message> message);
  Variant& VariantForNextStep();

  Original& original_;
  const FuzzerOptions& options_;
  llvm::ArrayRef<Checking> checking_;
  Variant variant_;
  Random random_;
  std::vector<Step> steps_;
  std::vector<uint64_t> guesses_;
  size_t most_steps_ = 0;
  Serial last_serial_ = 0;
  llvm::DenseMap<const TransformationKind*, KindCounts> counts_;
  std::map<const void*, std::shared_ptr<void>> states_;
};

}  // namespace morph

#endif  // SOURCE_ENGINE_FUZZER_CONTEXT_H_
