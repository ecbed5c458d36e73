#ifndef TEST_MODULES_TEST_MODULES_H_
#define TEST_MODULES_TEST_MODULES_H_

#include <cstdlib>
#include <string>
#include <vector>

#include "llvm/ADT/StringExtras.h"
#include "source/ir/module_folder.h"

namespace morph {

inline mlir::MLIRContext& TestContext() {
  static mlir::MLIRContext* const context = MakeContext().release();
  return *context;
}

// The modules under the folders. MORPH_TEST_MODULES names another folder, to
// try a property on a larger corpus.
inline std::vector<NamedModule> TestModules(std::vector<std::string> folders = {
                                                "test/modules"}) {
  if (const char* other = std::getenv("MORPH_TEST_MODULES")) folders = {other};
  return LoadModules(folders, TestContext()).value();
}

// How many seeds a property is tried with; MORPH_TEST_SEEDS overrides it.
inline int SeedCount(int usual) {
  const char* given = std::getenv("MORPH_TEST_SEEDS");
  if (given) llvm::to_integer(given, usual);
  return usual;
}

inline OwnedModule Parsed(llvm::StringRef text) {
  return ParseModule(text, "test", TestContext()).value();
}

}  // namespace morph

#endif  // TEST_MODULES_TEST_MODULES_H_
