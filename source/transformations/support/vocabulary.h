#ifndef SOURCE_TRANSFORMATIONS_SUPPORT_VOCABULARY_H_
#define SOURCE_TRANSFORMATIONS_SUPPORT_VOCABULARY_H_

#include <optional>

#include "source/ir/editor.h"

namespace morph {

enum class BinaryOp { kAdd, kSubtract, kMultiply, kAnd, kOr, kXor };

// The ops that spell the basics in one group of dialects, so that a
// transformation is written once for arith and cf, llvm, spirv and emitc.
class Vocabulary {
 public:
  enum class Group { kStandard, kLlvm, kSpirv, kEmitC };

  // That of the code around `point`.
  static Vocabulary At(mlir::Operation* point);
  // That of the op itself.
  static Vocabulary Of(mlir::Operation* op);
  // By the dialect of its constants.
  static std::optional<Vocabulary> Named(llvm::StringRef dialect);

  Group group() const { return group_; }
  bool is_standard() const { return group_ == Group::kStandard; }
  bool is_llvm() const { return group_ == Group::kLlvm; }
  llvm::StringRef dialect() const;
  llvm::StringRef constant_name() const;

  bool HasConstants(mlir::Type type) const;
  // For scalars and vectors.
  bool HasIntegerOps(mlir::Type type) const;
  bool HasSelect(mlir::Type type) const;
  bool HasBranches() const { return group_ != Group::kEmitC; }

  mlir::Value Constant(Editor& editor, mlir::TypedAttr value) const;
  mlir::Value Binary(Editor& editor, BinaryOp op, mlir::Value left,
                     mlir::Value right) const;
  mlir::Value Select(Editor& editor, mlir::Value condition, mlir::Value if_true,
                     mlir::Value if_false) const;
  mlir::Operation* Branch(Editor& editor, mlir::Block* target,
                          mlir::ValueRange arguments = {}) const;
  mlir::Operation* ConditionalBranch(Editor& editor, mlir::Value condition,
                                     mlir::Block* if_true,
                                     mlir::ValueRange true_arguments,
                                     mlir::Block* if_false,
                                     mlir::ValueRange false_arguments) const;

 private:
  explicit Vocabulary(Group group) : group_(group) {}

  Group group_;
};

// These pass all their operands to their one successor.
inline constexpr llvm::StringRef kUnconditionalBranches[] = {"cf.br", "llvm.br",
                                                             "spirv.Branch"};

inline bool HasName(mlir::Operation* op,
                    llvm::ArrayRef<llvm::StringRef> names) {
  return op && llvm::is_contained(names, op->getName().getStringRef());
}

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_SUPPORT_VOCABULARY_H_
