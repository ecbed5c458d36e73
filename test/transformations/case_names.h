#ifndef TEST_TRANSFORMATIONS_CASE_NAMES_H_
#define TEST_TRANSFORMATIONS_CASE_NAMES_H_

#include <string>

#include "absl/status/statusor.h"
#include "llvm/ADT/StringMap.h"
#include "source/ir/editor.h"

namespace morph {

// Turns the names in a case's commands into ids.
class CaseNames {
 public:
  // `text` is the source of the module, which is still unchanged.
  CaseNames(llvm::StringRef text, const IndexedModule& module);

  void NoteProduct(Serial serial, mlir::Value product);
  absl::StatusOr<std::string> Resolve(llvm::StringRef command) const;

 private:
  absl::StatusOr<Id> IdOf(llvm::StringRef name) const;
  mlir::Operation* NthOpNamed(llvm::StringRef name) const;
  absl::StatusOr<std::string> ResolveUse(llvm::StringRef arguments) const;

  const IndexedModule& module_;
  llvm::StringMap<Id> ids_;
};

}  // namespace morph

#endif  // TEST_TRANSFORMATIONS_CASE_NAMES_H_
