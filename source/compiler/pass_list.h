#ifndef SOURCE_COMPILER_PASS_LIST_H_
#define SOURCE_COMPILER_PASS_LIST_H_

#include <string>
#include <vector>

#include "llvm/ADT/StringRef.h"

namespace morph {

struct PassOption {
  std::string name;
  // "int", "string" and the like; empty for a flag.
  std::string type;
  std::string description;
  // Those of an enum.
  std::vector<std::string> values;
  // Empty if it is unknown, and for an enum.
  std::string default_value;
};

// A pass, or a registered pipeline.
struct PassDescription {
  std::string name;
  std::string description;
  std::vector<PassOption> options;
};

// Reads what `--list-passes` prints.
std::vector<PassDescription> ParsePassList(llvm::StringRef text);

}  // namespace morph

#endif  // SOURCE_COMPILER_PASS_LIST_H_
