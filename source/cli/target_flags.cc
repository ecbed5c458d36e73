#include "source/cli/target_flags.h"

#include <utility>

#include "source/support/status.h"

namespace morph {

TargetFlags::TargetFlags(Command& command)
    : pipelines_("pipeline", command.sub(), cl::location(pipeline_values_),
                 cl::value_desc("P"),
                 cl::desc("The passes to test, as --pass-pipeline takes them "
                          "or as a bare list")),
      tool_("tool", command.sub(), cl::value_desc("PROGRAM"),
            cl::desc("An mlir-opt to test in place of the linked MLIR")),
      native_("native", command.sub(),
              cl::desc("Also run the result as machine code")),
      timeout_("timeout", command.sub(),
               cl::desc("How long one test may take (default 10s for a "
                        "pipeline, 60s for a TEST)")),
      memory_megabytes_(
          "memory-limit", command.sub(), cl::value_desc("MIB"),
          cl::init(Target::Options().memory_bytes >> 20),
          cl::desc("How much memory the pipeline may use (2048)")) {}

bool TargetFlags::given() const {
  return !pipelines().empty() || tool_.getNumOccurrences() || native_ ||
         memory_megabytes_.getNumOccurrences();
}

absl::Duration TargetFlags::TimeoutOr(absl::Duration otherwise) const {
  return timeout_.getNumOccurrences() ? absl::Seconds(timeout_.getValue())
                                      : otherwise;
}

absl::StatusOr<std::unique_ptr<Target>> TargetFlags::Make(
    mlir::MLIRContext& context) const {
  if (pipelines().size() != 1) {
    return Error("give --pipeline once, as in --pipeline=canonicalize,cse");
  }
  MORPH_ASSIGN_OR_RETURN(Target::Options options, Options());
  MORPH_ASSIGN_OR_RETURN(options.pipeline,
                         Pipeline::Parse(pipelines().front(), context));
  return Target::Create(std::move(options), context);
}

absl::StatusOr<Target::Options> TargetFlags::Options() const {
  // The process starts with about half of this, which would look like a hang.
  constexpr unsigned kLeastMegabytes = 256;
  if (memory_megabytes_ < kLeastMegabytes) {
    return Error("--memory-limit must be at least " +
                 llvm::Twine(kLeastMegabytes));
  }
  if (tool_.getNumOccurrences() && tool_.empty())
    return Error("--tool is empty");
  Target::Options options = {.tool = tool_,
                             .native = native_,
                             .memory_bytes = int64_t{memory_megabytes_} << 20};
  options.timeout = TimeoutOr(options.timeout);
  return options;
}

}  // namespace morph
