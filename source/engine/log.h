#ifndef SOURCE_ENGINE_LOG_H_
#define SOURCE_ENGINE_LOG_H_

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "protos/log_header.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/engine/original.h"
#include "source/engine/transformation.h"

namespace morph {

inline constexpr int kLogFormatVersion = 1;

struct Log {
  protos::LogHeader header;
  std::vector<Step> steps;
};

protos::LogHeader MakeLogHeader(Original& original,
                                const FuzzerOptions& options);

// Whether the log was made from a module of the same structure.
bool IsLogOf(const Log& log, Original& original);

// The extension of `name` picks the format: .json, .txtpb, or else binary.
std::string SerializeLog(const Log& log, llvm::StringRef name);
// Anything that this build does not know is an error.
absl::StatusOr<Log> ParseLog(llvm::StringRef contents, llvm::StringRef name);

absl::Status SaveLog(const Log& log, llvm::StringRef path);
absl::StatusOr<Log> LoadLog(llvm::StringRef path);

}  // namespace morph

#endif  // SOURCE_ENGINE_LOG_H_
