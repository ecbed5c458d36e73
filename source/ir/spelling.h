#ifndef SOURCE_IR_SPELLING_H_
#define SOURCE_IR_SPELLING_H_

#include <string>

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include "mlir/IR/Attributes.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "mlir/IR/Types.h"

namespace morph {

// Types, attributes and ops to and from MLIR's syntax, which is how messages
// hold them. Both ways are slow in MLIR, so the answers are kept.
class Spelling {
 public:
  explicit Spelling(mlir::MLIRContext* context) : context_(context) {}

  // Null if the text is not one.
  mlir::Type ParseType(llvm::StringRef text);
  mlir::Attribute ParseAttribute(llvm::StringRef text);
  // The module is shared: clone what is to be changed.
  mlir::ModuleOp ParseOps(llvm::StringRef text);

  std::string Of(mlir::Type type);
  std::string Of(mlir::Attribute attribute);

 private:
  mlir::MLIRContext* context_;
  llvm::StringMap<mlir::Type> types_;
  llvm::StringMap<mlir::Attribute> attributes_;
  llvm::StringMap<mlir::OwningOpRef<mlir::ModuleOp>> modules_;
  llvm::DenseMap<const void*, std::string> texts_;
};

}  // namespace morph

#endif  // SOURCE_IR_SPELLING_H_
