#ifndef SOURCE_CLI_COMMAND_H_
#define SOURCE_CLI_COMMAND_H_

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "llvm/Support/CommandLine.h"

namespace morph {

namespace cl = llvm::cl;

inline constexpr int kExitDone = 0;
inline constexpr int kExitBugFound = 1;
inline constexpr int kExitBadInput = 2;
inline constexpr int kExitUnjudged = 125;

// A subcommand. Its flags are members, each constructed with `sub()`.
class Command {
 public:
  Command(llvm::StringRef name, llvm::StringRef description)
      : subcommand_(name, description) {}
  virtual ~Command() = default;

  // Returns the exit code. An error is printed, and exits with kExitBadInput.
  virtual absl::StatusOr<int> Run() = 0;

  // Whether the command takes words after "--".
  virtual bool TakesTrailingWords() const { return false; }
  void set_trailing_words(std::vector<std::string> words) {
    trailing_words_ = std::move(words);
  }

  bool selected() const { return static_cast<bool>(subcommand_); }
  cl::sub sub() { return {subcommand_}; }

 protected:
  const std::vector<std::string>& trailing_words() const {
    return trailing_words_;
  }

 private:
  cl::SubCommand subcommand_;
  std::vector<std::string> trailing_words_;
};

using CommandFactory = std::unique_ptr<Command> (*)();

inline std::vector<CommandFactory>& CommandFactories() {
  static auto* const factories = new std::vector<CommandFactory>;
  return *factories;
}

// Define one of these next to each Command.
template <typename CommandT>
struct CommandRegistration {
  CommandRegistration() {
    CommandFactories().push_back([]() -> std::unique_ptr<Command> {
      return std::make_unique<CommandT>();
    });
  }
};

}  // namespace morph

#endif  // SOURCE_CLI_COMMAND_H_
