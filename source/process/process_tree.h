#ifndef SOURCE_PROCESS_PROCESS_TREE_H_
#define SOURCE_PROCESS_PROCESS_TREE_H_

#include <sys/types.h>

#include <cstdint>
#include <string>
#include <vector>

#include "absl/time/time.h"

namespace morph {

// As exec takes them. They point into the words.
std::vector<char*> AsArguments(const std::vector<std::string>& words);

struct TreeUsage {
  absl::Duration cpu_time;
  int64_t resident_bytes = 0;
};

// What a process and its descendants use.
TreeUsage MeasureTree(pid_t root);

// How a supervised command ended.
struct SupervisorReport {
  int start_error = 0;
  int wait_status = 0;
};

// Turns this process into the command's supervisor: starts the command, waits
// for its end, for SIGTERM or for the death of `parent`, and then kills
// whatever descends from it, daemons too.
SupervisorReport Supervise(const std::vector<std::string>& command,
                           pid_t parent);

}  // namespace morph

#endif  // SOURCE_PROCESS_PROCESS_TREE_H_
