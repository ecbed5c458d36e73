#include "examples/downstream/dialect.h"
#include "source/api/main.h"

int main(int argc, char** argv) {
  mlir::DialectRegistry registry;
  registry.insert<sat::SatDialect>();
  sat::RegisterPasses();
  return morph::MlirMorphMain(argc, argv, registry);
}
