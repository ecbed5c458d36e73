#include "source/cli/interpreter_flags.h"

#include "source/support/status.h"

namespace morph {
namespace {

constexpr interpreter::Limits kDefaultLimits;

}  // namespace

InterpreterFlags::InterpreterFlags(Command& command)
    : entry_("entry", command.sub(), cl::init("main"), cl::value_desc("name"),
             cl::desc("The function to run (default: main)")),
      max_steps_("max-steps", command.sub(), cl::init(kDefaultLimits.max_steps),
                 cl::value_desc("N"), cl::desc("Stop after about N ops")),
      max_memory_("max-memory", command.sub(),
                  cl::init(kDefaultLimits.max_memory), cl::value_desc("N"),
                  cl::desc("Stop when the program needs more than N bytes")),
      max_stack_depth_("max-stack-depth", command.sub(),
                       cl::init(kDefaultLimits.max_stack_depth),
                       cl::value_desc("N"),
                       cl::desc("Stop when more than N calls are active")),
      vscale_("vscale", command.sub(), cl::init(1), cl::value_desc("N"),
              cl::desc("The factor of scalable vector sizes (default: 1)")),
      fuse_multiply_add_("fuse-multiply-add", command.sub(), cl::init(true),
                         cl::desc("Round once where an op may round once or "
                                  "twice (default: true)")) {}

absl::StatusOr<interpreter::Options> InterpreterFlags::Get() const {
  for (const cl::opt<int64_t>* flag :
       {&max_steps_, &max_memory_, &max_stack_depth_, &vscale_}) {
    if (*flag < 1) return Error("--" + flag->ArgStr + " must be at least 1");
  }
  return interpreter::Options{.entry = entry_,
                              .limits = {.max_steps = max_steps_,
                                         .max_memory = max_memory_,
                                         .max_stack_depth = max_stack_depth_},
                              .fuse_multiply_add = fuse_multiply_add_,
                              .vscale = vscale_};
}

}  // namespace morph
