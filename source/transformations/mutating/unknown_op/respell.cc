#include "source/transformations/mutating/unknown_op/respell.h"

#include <set>
#include <vector>

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ScopedPrinter.h"

namespace morph::unknown_op {
namespace {

bool IsInName(char c) { return llvm::isAlnum(c) || c == '_' || c == '.'; }

// A type as it is spelled, and the types and sizes inside it.
void AddParts(llvm::StringRef type, std::set<std::string>& parts) {
  parts.emplace(type);
  llvm::StringRef inner = type.split('<').second;
  if (!inner.consume_back(">")) return;
  while (!inner.empty() &&
         (llvm::isDigit(inner.front()) || inner.front() == '?') &&
         inner.contains('x')) {
    parts.insert(inner.split('x').first.str() + "x");
    inner = inner.split('x').second;
  }
  if (inner.empty() || llvm::isDigit(inner.front())) return;
  if (!inner.split('<').first.contains(',')) AddParts(inner, parts);
}

std::vector<std::string> PartsOfTypesIn(mlir::ModuleOp module) {
  llvm::SetVector<mlir::Type> types;
  module.walk([&](mlir::Operation* op) {
    if (op->isRegistered()) return;
    types.insert_range(op->getOperandTypes());
    types.insert_range(op->getResultTypes());
  });
  std::set<std::string> parts;
  for (const mlir::Type type : types) AddParts(llvm::to_string(type), parts);
  return {parts.begin(), parts.end()};
}

bool IsSize(llvm::StringRef part) {
  return part.ends_with("x") && !llvm::isAlpha(part.front());
}

std::string DrawReplacement(const std::string& part, mlir::ModuleOp donor,
                            Random& random) {
  if (IsSize(part))
    return random.Pick<std::string>(
        {"0x", "1x", "?x", "?x?x", "2x3x", "4294967296x", part + part});
  std::vector<std::string> seen = PartsOfTypesIn(donor);
  std::erase_if(seen, IsSize);
  if (!seen.empty() && random.Coin()) return random.Pick(seen);
  return random.Pick({"i1", "i8", "i64", "i128", "ui32", "index", "f16", "f32",
                      "f64", "f80", "complex<f32>", "vector<4xi32>", "tuple<>",
                      "tuple<i32, f32>", "none", "() -> ()"});
}

}  // namespace

std::string WithOtherTypes(mlir::ModuleOp module, mlir::ModuleOp donor,
                           Random& random) {
  std::string printed = PrintModule(module, {.aliases = false});
  const std::vector<std::string> parts = PartsOfTypesIn(module);
  if (parts.empty()) return printed;
  const std::string from = random.Pick(parts);
  const std::string to = DrawReplacement(from, donor, random);
  // The first line has the module's attributes.
  auto [first_line, rest] = llvm::StringRef(printed).split('\n');
  std::string text = first_line.str() + "\n";
  for (size_t at = rest.find(from); at != rest.npos; at = rest.find(from)) {
    text += rest.take_front(at);
    rest = rest.drop_front(at + from.size());
    const bool starts = !IsInName(text.back()) || text.back() == 'x';
    const bool ends = IsSize(from) || rest.empty() || !IsInName(rest.front());
    const bool is_of_attribute = text.ends_with(" array<");
    text += starts && ends && !is_of_attribute ? to : from;
  }
  return text + rest.str();
}

}  // namespace morph::unknown_op
