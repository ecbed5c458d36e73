#ifndef SOURCE_COMPILER_WARM_PROCESS_H_
#define SOURCE_COMPILER_WARM_PROCESS_H_

#include <sys/types.h>

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "source/compiler/breakpoints.h"
#include "source/process/child.h"

namespace morph {

// A program that is started once, and then runs again and again from where it
// reads its standard input. See resident/descriptors.h.
class WarmProcess {
 public:
  // Null for a program that cannot be kept warm: one that is linked statically
  // with the C library, starts threads early, or leaves the reading to another.
  static std::unique_ptr<WarmProcess> Start(
      const std::vector<std::string>& command);
  WarmProcess(const WarmProcess&) = delete;
  ~WarmProcess();

  // Not after a run has passed a limit, nor in a fork of the process that
  // started it.
  bool is_usable() const;
  // Nothing if the process is lost. `hits` gets the blocks that no run had
  // reached.
  std::optional<ChildResult> Run(
      llvm::StringRef input, const ChildLimits& limits,
      std::vector<breakpoints::Block>* hits = nullptr);
  // The program and its libraries.
  std::vector<std::string> LoadedFiles() const;

 private:
  enum File : uint8_t { kIn, kOut, kErr, kHits, kImage, kFiles };

  WarmProcess();
  std::optional<ChildResult> Await(const ChildLimits& limits);
  std::string Drain(File file, int64_t most_bytes) const;
  void Kill();

  std::array<int, kFiles> files_;
  int socket_ = -1;
  pid_t pid_ = 0;
  pid_t owner_;
  // Of the process that only waits.
  int64_t idle_bytes_ = 0;
};

}  // namespace morph

#endif  // SOURCE_COMPILER_WARM_PROCESS_H_
