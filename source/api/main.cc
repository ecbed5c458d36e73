#include "source/api/main.h"

#include "source/cli/extensions.h"
#include "source/cli/main.h"

namespace morph {

int MlirMorphMain(int argc, char** argv,
                  const mlir::DialectRegistry& registry) {
  NoteDownstreamBuild(registry);
  return Main(argc, argv);
}

}  // namespace morph
