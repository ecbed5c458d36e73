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

RegisterSemantics::RegisterSemantics(void (*add)(SemanticsTable&)) noexcept
    : add_(add), next_(std::exchange(LatestRegistration(), this)) {}

const SemanticsTable& SemanticsTable::Get() {
  static const SemanticsTable* const kTable = [] {
    auto* table = new SemanticsTable();
    for (const RegisterSemantics* registration = LatestRegistration();
         registration != nullptr; registration = registration->next_) {
      registration->add_(*table);
    }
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
  if (!ops_.try_emplace(name, std::move(translate)).second) {
    llvm::reportFatalInternalError("two semantics for " + name);
  }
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

std::vector<std::string> SemanticsTable::FunctionNames() const {
  std::vector<std::string> names(functions_.keys().begin(),
                                 functions_.keys().end());
  std::ranges::sort(names);
  return names;
}

}  // namespace morph::interpreter
