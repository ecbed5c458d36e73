#include "llvm/Support/FormatVariadic.h"
#include "source/cli/command.h"
#include "source/engine/registry.h"

namespace morph {
namespace {

class ListCommand : public Command {
 public:
  ListCommand()
      : Command("list", "Print each transformation with its mode and pass") {}

  absl::StatusOr<int> Run() override {
    for (const auto& [name, kind] : TransformationKinds()) {
      llvm::outs() << llvm::formatv("{0,-36} {1,-9} {2}\n", name,
                                    NameOf(kind.mode), kind.pass.name);
    }
    return kExitDone;
  }
};

const CommandRegistration<ListCommand> kList;

}  // namespace
}  // namespace morph
