#ifndef SOURCE_INTERPRETER_MACHINE_OPTIONS_H_
#define SOURCE_INTERPRETER_MACHINE_OPTIONS_H_

#include <cstdint>
#include <string>
#include <vector>

#include "llvm/Support/raw_ostream.h"

namespace morph::interpreter {

class EventHandler;

// What a read of memory that was never written gives, and `tensor.empty`.
enum class Uninitialized : uint8_t { kPoison, kZero, kRandom };

// Which NaN a float op returns, among those that LLVM's rules allow.
enum class NanPropagation : uint8_t {
  kPreferred,       // The positive quiet NaN without payload.
  kQuieting,        // The first NaN operand, made quiet.
  kUnchanged,       // The first NaN operand as it is.
  kTargetSpecific,  // What x86-64 returns.
  kRandom,          // Any of these, with any sign.
};

struct Limits {
  // An op is one step; an op on many elements takes one more for each.
  int64_t max_steps = 100'000'000;
  // Bytes of memory objects, vectors, tensors and call frames alive at once.
  int64_t max_memory = int64_t{512} << 20;
  int64_t max_stack_depth = 10'000;
};

struct Options {
  std::string entry = "main";
  // For an `llvm.func` entry with `argc` and `argv`: those after the first.
  std::vector<std::string> program_arguments;
  Limits limits;
  Uninitialized uninitialized = Uninitialized::kPoison;
  // Whether `undef` is zero, and not an open choice at each use.
  bool undef_is_zero = false;
  NanPropagation nan_propagation = NanPropagation::kPreferred;
  // Whether an op that may round a product before adding to it does not.
  bool fuse_multiply_add = true;
  int64_t vscale = 1;
  // Seeds the choices that the semantics leave open.
  uint64_t seed = 0;
  // Takes the first alternative of every choice, and zero for random bits.
  bool deterministic = false;
  // With `deterministic`: takes the last alternative instead, to find out
  // whether a choice shows. Random bits are ones, unordered iterations run
  // backwards, a loop's variable wraps around, and every race is undefined.
  bool contrary = false;
  // Whether an op that MLIR may run speculatively gives poison where it would
  // have undefined behaviour; see speculation.h.
  bool speculative = false;
  // Whether tainted values get annotations, which slows arithmetic on them.
  bool annotates = false;
  // Receives the program's text. Without it, none is formatted.
  llvm::raw_ostream* output = nullptr;
  EventHandler* events = nullptr;
};

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_MACHINE_OPTIONS_H_
