#ifndef SOURCE_TRANSFORMATIONS_MUTATING_ANY_OP_OP_DEFINITIONS_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_ANY_OP_OP_DEFINITIONS_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mlir/IR/OperationSupport.h"

// What the installed ODS files say of upstream's ops. It only saves tries: the
// verifier has the last word, and an op that is not described is guessed at.

namespace morph::any_op {

using Spellings = std::vector<std::string>;

enum class Arity : uint8_t { kOne, kOptional, kAny };
llvm::ArrayRef<llvm::StringLiteral> NamesOf(Arity);

// A named operand or result.
struct ValueGroup {
  static void Fields(auto& self, auto field) {
    field("arity", self.arity);
    field("segments", self.segments);
  }

  Arity arity = Arity::kOne;
  // The attribute that divides the group further, if any.
  std::string segments;
};

struct AttributeSlot {
  static void Fields(auto& self, auto field) {
    field("name", self.name);
    field("required", self.required);
    field("storage", self.storage);
    field("cases", self.cases);
  }

  std::string name;
  bool required = false;
  // The C++ class without its namespace; empty if it is unknown.
  std::string storage;
  // For EnumCases.
  std::string cases;
};

struct OpDefinition {
  static void Fields(auto& self, auto field) {
    field("class", self.class_name);
    field("operands", self.operands);
    field("results", self.results);
    field("attributes", self.attributes);
    field("regions", self.regions);
    field("successors", self.successors);
    field("parent_classes", self.parent_classes);
    field("terminator_class", self.terminator_class);
    field("types", self.types);
    field("examples", self.examples);
  }

  bool is_guessed() const { return class_name.empty(); }

  std::string class_name;
  std::vector<ValueGroup> operands;
  std::vector<ValueGroup> results;
  std::vector<AttributeSlot> attributes;
  int regions = 0;
  int successors = 0;
  std::vector<std::string> parent_classes;
  std::string terminator_class;
  // Those that its documentation mentions.
  Spellings types;
  // The code blocks of its documentation, which need not parse.
  std::vector<std::string> examples;
};

// The types and attributes that a dialect defines or mentions. Some do not
// parse.
struct DialectWords {
  static void Fields(auto& self, auto field) {
    field("types", self.types);
    field("attributes", self.attributes);
  }

  Spellings types;
  Spellings attributes;
};

const OpDefinition& DefinitionOf(mlir::RegisteredOperationName name);
const DialectWords& WordsOf(llvm::StringRef dialect);
const Spellings& EnumCases(const AttributeSlot& slot);

// False for a plugin's.
bool IsUpstreamDialect(llvm::StringRef dialect);

// By name. It loads the dialect.
std::vector<mlir::RegisteredOperationName> OpsOf(llvm::StringRef dialect,
                                                 mlir::MLIRContext& context);

}  // namespace morph::any_op

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_ANY_OP_OP_DEFINITIONS_H_
