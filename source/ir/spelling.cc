#include "source/ir/spelling.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/Diagnostics.h"
#include "source/ir/limits.h"
#include "source/ir/module_io.h"

namespace morph {
namespace {

template <typename Entity, typename Parse>
Entity ParseOnce(llvm::StringMap<Entity>& cache, llvm::StringRef text,
                 mlir::MLIRContext* context, Parse parse) {
  auto [entry, is_new] = cache.try_emplace(text);
  if (is_new && !text.empty() && CheckTextNesting(text, "", "//").ok()) {
    const mlir::ScopedDiagnosticHandler silence(context,
                                                [](mlir::Diagnostic&) {});
    entry->second = parse();
  }
  return entry->second;
}

template <typename Entity>
std::string PrintOnce(llvm::DenseMap<const void*, std::string>& cache,
                      Entity entity) {
  auto [entry, is_new] = cache.try_emplace(entity.getAsOpaquePointer());
  if (is_new) llvm::raw_string_ostream(entry->second) << entity;
  return entry->second;
}

}  // namespace

mlir::Type Spelling::ParseType(llvm::StringRef text) {
  return ParseOnce(types_, text, context_,
                   [&] { return mlir::parseType(text, context_); });
}

mlir::Attribute Spelling::ParseAttribute(llvm::StringRef text) {
  return ParseOnce(attributes_, text, context_,
                   [&] { return mlir::parseAttribute(text, context_); });
}

mlir::ModuleOp Spelling::ParseOps(llvm::StringRef text) {
  auto [entry, is_new] = modules_.try_emplace(text);
  if (is_new) {
    if (auto parsed = ParseModule(text, "message", *context_); parsed.ok()) {
      entry->second = std::move(*parsed);
    }
  }
  return *entry->second;
}

std::string Spelling::Of(mlir::Type type) { return PrintOnce(texts_, type); }

std::string Spelling::Of(mlir::Attribute attribute) {
  return PrintOnce(texts_, attribute);
}

}  // namespace morph
