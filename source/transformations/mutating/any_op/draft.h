#ifndef SOURCE_TRANSFORMATIONS_MUTATING_ANY_OP_DRAFT_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_ANY_OP_DRAFT_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "source/ir/module_io.h"
#include "source/transformations/mutating/any_op/op_definitions.h"

namespace morph::any_op {

using TypeGroups = std::vector<llvm::SmallVector<mlir::Type, 2>>;

// Where a list of types comes from.
enum class TypeSource : uint8_t {
  kNone,
  kOperands,
  kElementsOfOperands,
  kResults,
  kElementsOfResults,
  kIndex,
  kCondition,
  kCount,
};

struct RegionDraft {
  bool is_empty = false;
  TypeSource arguments = TypeSource::kNone;
  std::optional<mlir::RegisteredOperationName> terminator;
  TypeSource yielded = TypeSource::kNone;
};

// An op as a set of choices that can be changed one at a time.
struct Draft {
  mlir::RegisteredOperationName name;
  TypeGroups operands;
  TypeGroups results;
  mlir::NamedAttrList attributes;
  std::vector<RegionDraft> regions;
  // Whether to let the op infer its results, if it can.
  bool infers_results = true;
};

// A piece with the op in it, which need not verify.
struct Built {
  OwnedModule piece;
  mlir::Operation* op = nullptr;
};

// The op goes into a region of `host`'s op if there is one, and else into
// @piece or beside it.
Built Build(const Draft& draft, const Built* host);

}  // namespace morph::any_op

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_ANY_OP_DRAFT_H_
