#include "source/transformations/mutating/any_op/examples.h"

#include <map>
#include <string>
#include <vector>

#include "absl/strings/str_replace.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"
#include "mlir/Parser/Parser.h"
#include "source/ir/crash_recovery.h"
#include "source/transformations/mutating/any_op/piece.h"

namespace morph::any_op {
namespace {

constexpr int kMostValuesToDeclare = 24;
constexpr char kUnknownType[] = "tuple<none>";

struct Example {
  std::string aliases;
  std::vector<std::string> statements;
};

// A statement goes on while a bracket is open, or its lines are indented.
Example Split(llvm::StringRef text) {
  Example example;
  std::vector<std::string> parts;
  int64_t depth = 0;
  size_t margin = 0;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    line = line.split("//").first.rtrim();
    const llvm::StringRef code = line.ltrim();
    if (code.empty() || code == "...") continue;
    const size_t indent = line.size() - code.size();
    const bool starts = llvm::isAlpha(code.front()) ||
                        llvm::StringRef("%#!\"").contains(code.front());
    if (parts.empty() || (depth <= 0 && indent <= margin && starts)) {
      parts.emplace_back();
      margin = indent;
      depth = 0;
    }
    parts.back() += code.str() + "\n";
    for (const char c : code)
      depth += llvm::StringRef("({[").contains(c) -
               llvm::StringRef(")}]").contains(c);
  }
  for (const llvm::StringRef part : parts) {
    if (part.contains("...")) continue;
    if (part.front() == '#' || part.front() == '!') {
      example.aliases += part;
    } else {
      example.statements.emplace_back(part);
    }
  }
  return example;
}

// Examples use values that they do not define. The parser's complaints say
// which, and of what type.
class ExampleParser {
 public:
  explicit ExampleParser(mlir::MLIRContext& context) : context_(context) {}

  OwnedModule AsFunction(const std::string& aliases, const std::string& body) {
    std::map<std::string, std::string> arguments;
    for (int round = 0; round < kMostValuesToDeclare; ++round) {
      const std::string text = absl::StrCat(
          aliases, "func.func @", kPieceName.str(), "(",
          absl::StrJoin(arguments, ", ", absl::PairFormatter(": ")), ") {\n",
          body, "return\n}");
      if (OwnedModule module = Parse(text)) return module;
      if (!Learn(text, arguments)) break;
    }
    return nullptr;
  }

  OwnedModule Parse(const std::string& text) {
    errors_.clear();
    const mlir::ScopedDiagnosticHandler handler(
        &context_, [&](mlir::Diagnostic& error) {
          errors_.emplace_back(
              TextOf(error),
              llvm::dyn_cast<mlir::FileLineColLoc>(error.getLocation()));
        });
    OwnedModule module;
    Survives([&] {
      module = mlir::parseSourceString<mlir::ModuleOp>(
          text, mlir::ParserConfig(&context_, /*verifyAfterParse=*/false));
    });
    return module;
  }

 private:
  bool Learn(llvm::StringRef text,
             std::map<std::string, std::string>& arguments) const {
    static const llvm::Regex clash(
        "^use of value '([^']*)' expects .*: '(.*)' vs '(.*)'$");
    static const llvm::Regex name("^%[A-Za-z0-9_$.-]+");
    bool learned = false;
    for (const auto& [message, place] : errors_) {
      llvm::SmallVector<llvm::StringRef> parts;
      if (clash.match(message, &parts) && parts[3] == kUnknownType) {
        arguments[parts[1].str()] = parts[2];
        return true;
      }
      if (!place || !llvm::StringRef(message).contains("undeclared SSA value"))
        continue;
      llvm::StringRef rest = text;
      for (unsigned line = 1; line < place.getLine(); ++line)
        rest = rest.split('\n').second;
      if (name.match(rest.substr(place.getColumn() - 1), &parts)) {
        learned |= arguments.emplace(parts[0], kUnknownType).second;
      }
    }
    return learned;
  }

  mlir::MLIRContext& context_;
  std::vector<std::pair<std::string, mlir::FileLineColLoc>> errors_;
};

bool Holds(mlir::ModuleOp module, mlir::OperationName name) {
  return module
      .walk([&](mlir::Operation* op) {
        return op->getName() == name ? mlir::WalkResult::interrupt()
                                     : mlir::WalkResult::advance();
      })
      .wasInterrupted();
}

}  // namespace

OwnedModule PieceFromExample(Drawer drawer, mlir::RegisteredOperationName op) {
  const std::vector<std::string>& examples = DefinitionOf(op).examples;
  if (examples.empty()) return nullptr;
  const Example example = Split(drawer.random.Pick(examples));
  std::vector<std::string> choices = {llvm::join(example.statements, "")};
  for (const std::string& statement : example.statements) {
    if (llvm::StringRef(statement).contains(op.stripDialect()))
      choices.push_back(statement);
  }
  const std::string code = drawer.random.Pick(choices);
  ExampleParser parser(drawer.context);
  const auto is_good = [&](const OwnedModule& module) {
    return module && Holds(*module, op) && VerifiesSafely(*module);
  };
  OwnedModule piece = parser.AsFunction(example.aliases, code);
  if (piece && FunctionOf(*piece)) {
    ReturnUnusedResults(FunctionOf(*piece));
    if (is_good(piece)) return piece;
  }
  piece = parser.Parse(example.aliases + code);
  return is_good(piece) && !piece->getSymName() ? std::move(piece) : nullptr;
}

}  // namespace morph::any_op
