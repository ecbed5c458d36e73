#include "source/interpreter/machine/semantics_table.h"

#include <algorithm>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "llvm/Support/ErrorHandling.h"
#include "source/interpreter/translate/translator.h"

namespace morph::interpreter {
namespace {

const RegisterSemantics*& LatestRegistration() {
  static const RegisterSemantics* latest = nullptr;
  return latest;
}

}  // namespace

RegisterSemantics::RegisterSemantics(void (*add)(SemanticsTable&),
                                     std::source_location where) noexcept
    : add_(add),
      is_built_in_(llvm::StringRef(where.file_name())
                       .contains("source/interpreter/dialects/")),
      next_(std::exchange(LatestRegistration(), this)) {}

const SemanticsTable& SemanticsTable::Get() {
  static const SemanticsTable* const kTable = [] {
    auto* table = new SemanticsTable();
    const auto add = [&](bool built_in) {
      for (const RegisterSemantics* registration = LatestRegistration();
           registration != nullptr; registration = registration->next_) {
        if (registration->is_built_in_ == built_in) registration->add_(*table);
      }
    };
    add(/*built_in=*/false);
    table->replaced_ops_.insert_range(table->ops_.keys());
    add(/*built_in=*/true);
    return table;
  }();
  return *kTable;
}

Translation SemanticsTable::Prepared(
    std::function<Semantics(mlir::Operation*)> prepare) {
  return [prepare = std::move(prepare)](mlir::Operation* op,
                                        Translator& translator) {
    translator.EmitSemantics(prepare(op));
  };
}

void SemanticsTable::AddPrepared(
    llvm::StringRef name, std::function<Semantics(mlir::Operation*)> prepare) {
  AddTranslated(name, Prepared(std::move(prepare)));
}

void SemanticsTable::AddTranslated(llvm::StringRef name,
                                   Translation translate) {
  // The order of registration is the linker's, so it must not matter.
  if (!ops_.try_emplace(name, std::move(translate)).second &&
      !replaced_ops_.contains(name)) {
    llvm::reportFatalInternalError("two semantics for " + name);
  }
}

void SemanticsTable::Add(llvm::StringRef name, Semantics run) {
  AddPrepared(name, [run = std::move(run)](mlir::Operation*) { return run; });
}

void SemanticsTable::AddDeclaration(llvm::StringRef name) {
  AddTranslated(name, [](mlir::Operation*, Translator&) {});
}

void SemanticsTable::AddYield(llvm::StringRef name) {
  AddTranslated(name, [](mlir::Operation*, Translator& translator) {
    translator.EmitYield();
  });
}

void SemanticsTable::AddFunction(llvm::StringRef name,
                                 LibraryFunction function) {
  if (!functions_.try_emplace(name, std::move(function)).second) {
    llvm::reportFatalInternalError("two semantics for @" + name);
  }
}

const Translation* SemanticsTable::Find(mlir::OperationName name) const {
  if (!name.isRegistered()) return nullptr;
  if (const auto found = ops_.find(name.getStringRef()); found != ops_.end()) {
    return &found->second;
  }
  for (const auto& [interface, translation] : interfaces_) {
    if (name.hasInterface(interface)) return &translation;
  }
  return nullptr;
}

const LibraryFunction* SemanticsTable::FindFunction(
    llvm::StringRef name) const {
  const auto found = functions_.find(name);
  return found == functions_.end() ? nullptr : &found->second;
}

Semantics SemanticsTable::FindConversion(mlir::Operation* cast) const {
  for (const auto prepare : conversions_) {
    if (Semantics semantics = prepare(cast)) return semantics;
  }
  return nullptr;
}

mlir::Type SemanticsTable::StandInFor(mlir::Type type) const {
  if (type.isIntOrIndexOrFloat()) return type;
  for (const auto stand_in : stand_ins_) {
    if (const mlir::Type builtin = stand_in(type)) return builtin;
  }
  return type;
}

std::vector<std::string> SemanticsTable::FunctionNames() const {
  std::vector<std::string> names(functions_.keys().begin(),
                                 functions_.keys().end());
  std::ranges::sort(names);
  return names;
}

}  // namespace morph::interpreter
