#ifndef SOURCE_CLI_DURATION_FLAG_H_
#define SOURCE_CLI_DURATION_FLAG_H_

#include <string>

#include "absl/time/time.h"
#include "source/cli/command.h"

namespace morph {

// Reads "90s", "1.5h" or "1h30m" as seconds; a bare number is seconds too.
class DurationParser : public cl::parser<double> {
 public:
  using parser::parser;

  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): as cl asks.
  bool parse(cl::Option& option, llvm::StringRef /*name*/, llvm::StringRef text,
             double& seconds) {
    absl::Duration duration;
    if ((!absl::ParseDuration(text.str(), &duration) &&
         !absl::ParseDuration(text.str() + "s", &duration)) ||
        duration <= absl::ZeroDuration()) {
      return option.error("'" + text + "' is not a duration like 30s or 5m");
    }
    seconds = absl::ToDoubleSeconds(duration);
    return false;
  }

  llvm::StringRef getValueName() const override { return "DURATION"; }
};

using SecondsFlag = cl::opt<double, false, DurationParser>;

}  // namespace morph

#endif  // SOURCE_CLI_DURATION_FLAG_H_
