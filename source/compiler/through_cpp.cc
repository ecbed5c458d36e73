#include "source/compiler/through_cpp.h"

#include "llvm/Support/Regex.h"
#include "source/compiler/lowering.h"
#include "source/compiler/native.h"
#include "source/support/status.h"

namespace morph {

namespace {

// Text of the module's own could make Clang read any file.
bool HasFreeText(mlir::ModuleOp module) {
  const auto is_name = [](llvm::StringRef text) {
    return llvm::all_of(
        text, [](char c) { return llvm::isAlnum(c) || c == '_' || c == ':'; });
  };
  bool found = false;
  module.walk([&](mlir::Operation* op) {
    found |= llvm::is_contained({"emitc.verbatim", "emitc.include"},
                                op->getName().getStringRef());
    op->getAttrDictionary().walk([&](mlir::StringAttr text) {
      found |= op->getName().getDialectNamespace() == "emitc" && text != "&" &&
               text != "*" && !is_name(text);
    });
  });
  const std::string text = PrintModule(module);
  return found || llvm::Regex(R"(emitc\.opaque<"[^"]|@")").match(text);
}

absl::StatusOr<std::string> Filter(const std::vector<std::string>& command,
                                   const std::string& input,
                                   const ChildLimits& limits) {
  MORPH_ASSIGN_OR_RETURN(ChildResult run, RunCommand(command, limits, input));
  if (!run.succeeded())
    return Error(command.front() +
                 " says: " + llvm::StringRef(run.err).split('\n').first);
  return std::move(run.out);
}

}  // namespace

absl::StatusOr<OwnedModule> CompileThroughCpp(mlir::ModuleOp module,
                                              llvm::StringRef preparation,
                                              const ChildLimits& limits) {
  if (HasFreeText(module)) return Error("the module holds C++ text of its own");
  const llvm::Regex print(kPrintPattern);
  const std::string printed = PrintModule(module);
  std::string text;
  for (const llvm::StringRef line : llvm::split(printed, '\n'))
    text += print.sub(kPrintInCpp, line) + "\n";
  MORPH_ASSIGN_OR_RETURN(
      text,
      Filter({StockTool("mlir-opt"),
              ("--pass-pipeline=builtin.module(" + preparation + ")").str()},
             text, limits));
  MORPH_ASSIGN_OR_RETURN(
      text,
      Filter({StockTool("mlir-translate"), "--mlir-to-cpp"}, text, limits));
  MORPH_ASSIGN_OR_RETURN(
      text, Filter({StockTool("clang++"), "-w", "-ffp-contract=off", "-S",
                    "-emit-llvm", "-o", "-", "-x", "c++", "-"},
                   CppPrelude().str() + text, limits));
  MORPH_ASSIGN_OR_RETURN(
      text,
      Filter({StockTool("mlir-translate"), "--import-llvm"}, text, limits));
  return ParseModule(text, "compiled", *module.getContext());
}

}  // namespace morph
