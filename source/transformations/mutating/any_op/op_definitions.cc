#include "source/transformations/mutating/any_op/op_definitions.h"

#include <map>

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "source/support/embedded_file.h"
#include "source/support/json_fields.h"

namespace morph {

// What tools/build/describe_ops.cc printed.
llvm::ArrayRef<EmbeddedFile> OdsDescriptions();

namespace any_op {

using morph::fromJSON;

namespace {

llvm::StringRef JsonOf(const std::string& key) {
  static const auto* const lines = [] {
    auto* by_key = new llvm::StringMap<llvm::StringRef>;
    for (const llvm::StringRef line :
         llvm::split(OdsDescriptions()[0].text, '\n')) {
      by_key->insert(line.split('\t'));
    }
    return by_key;
  }();
  return lines->lookup(key);
}

template <typename T>
T& Described(const std::string& key) {
  static auto* const parsed = new std::map<std::string, T>;
  const auto [entry, is_new] = parsed->try_emplace(key);
  if (is_new) {
    entry->second = llvm::expectedToOptional(llvm::json::parse<T>(JsonOf(key)))
                        .value_or(T());
  }
  return entry->second;
}

void Guess(mlir::RegisteredOperationName name, OpDefinition& definition) {
  namespace traits = mlir::OpTrait;
  definition = {};
  if (!name.hasTrait<traits::ZeroOperands>()) {
    definition.operands = {
        {name.hasTrait<traits::OneOperand>() ? Arity::kOne : Arity::kAny}};
  }
  if (!name.hasTrait<traits::ZeroResults>()) {
    definition.results = {
        {name.hasTrait<traits::OneResult>() ? Arity::kOne : Arity::kAny}};
  }
  definition.regions = !name.hasTrait<traits::ZeroRegions>();
  definition.successors = !name.hasTrait<traits::ZeroSuccessors>();
  for (const mlir::StringAttr attribute : name.getAttributeNames()) {
    definition.attributes.push_back({.name = attribute.str()});
  }
}

}  // namespace

llvm::ArrayRef<llvm::StringLiteral> NamesOf(Arity) {
  static constexpr llvm::StringLiteral kNames[] = {"one", "optional", "any"};
  return kNames;
}

const OpDefinition& DefinitionOf(mlir::RegisteredOperationName name) {
  auto& definition = Described<OpDefinition>("op " + name.getStringRef().str());
  if (definition.is_guessed() && definition.attributes.empty())
    Guess(name, definition);
  return definition;
}

const DialectWords& WordsOf(llvm::StringRef dialect) {
  return Described<DialectWords>("dialect " + dialect.str());
}

const Spellings& EnumCases(const AttributeSlot& slot) {
  return Described<Spellings>("cases " + slot.cases);
}

bool IsUpstreamDialect(llvm::StringRef dialect) {
  return !JsonOf("dialect " + dialect.str()).empty();
}

std::vector<mlir::RegisteredOperationName> OpsOf(llvm::StringRef dialect,
                                                 mlir::MLIRContext& context) {
  context.getOrLoadDialect(dialect);
  std::vector<mlir::RegisteredOperationName> names;
  for (const mlir::RegisteredOperationName name :
       context.getRegisteredOperations()) {
    if (name.getDialectNamespace() == dialect) names.push_back(name);
  }
  llvm::sort(names, [](mlir::OperationName a, mlir::OperationName b) {
    return a.getStringRef() < b.getStringRef();
  });
  return names;
}

}  // namespace any_op
}  // namespace morph
