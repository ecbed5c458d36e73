#include "source/oracle/driver/add_driver.h"

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "source/engine/registry.h"
#include "source/engine/variant.h"
#include "source/oracle/driver/driver_code.h"
#include "source/oracle/reference.h"
#include "source/support/status.h"

namespace morph {
namespace {

// Lengthens `stem` until no top-level symbol starts with it.
std::string UnusedPrefix(mlir::ModuleOp module, std::string stem) {
  while (llvm::any_of(module.getOps<mlir::SymbolOpInterface>(),
                      [&](mlir::SymbolOpInterface symbol) {
                        return symbol.getNameAttr() &&
                               symbol.getName().starts_with(stem);
                      })) {
    stem += '_';
  }
  return stem;
}

void RenameMain(mlir::Operation* main, const std::string& name,
                Editor& editor) {
  const mlir::StringAttr old_name = mlir::SymbolTable::getSymbolName(main);
  mlir::AttrTypeReplacer renamer;
  renamer.addReplacement([&](mlir::FlatSymbolRefAttr symbol) {
    return symbol.getAttr() == old_name
               ? mlir::FlatSymbolRefAttr::get(editor.context(), name)
               : symbol;
  });
  for (mlir::Operation* user : editor.SymbolUsers(old_name)) {
    if (editor.LookupSymbol(user, old_name) != main) continue;
    editor.Modify(user, [&] { renamer.replaceElementsIn(user); });
  }
  editor.Modify(main, [&] { mlir::SymbolTable::setSymbolName(main, name); });
}

// See protos/driver.proto.
class DriverTransformation : public TransformationOf<protos::AddDriver> {
 public:
  bool IsApplicable(const IndexedModule& module,
                    const Facts& /*facts*/) override {
    mlir::ModuleOp root = module.root();
    if (root.getBody()->empty() || IsClosedProgram(root)) return false;
    for (const protos::AddDriver::Call& call : message().calls()) {
      mlir::Operation* callee = module.LookupSymbol(root, call.callee());
      if (!IsDrivable(callee)) continue;
      auto function = llvm::cast<mlir::FunctionOpInterface>(callee);
      if (Fits(call, function)) calls_.push_back({function, &call});
    }
    return !calls_.empty();
  }

  void Apply(Editor& editor, Facts& /*facts*/) override {
    mlir::ModuleOp root = editor.root();
    if (mlir::Operation* main = editor.LookupSymbol(root, "main")) {
      RenameMain(main,
                 UnusedPrefix(root, absl::StrCat("main", editor.serial())),
                 editor);
    }
    const std::string prefix =
        UnusedPrefix(root, absl::StrCat("input", editor.serial(), "_"));
    editor.AtEnd(root.getBody());
    for (mlir::Operation* op :
         BuildDriver(editor.location(), "main", prefix, calls_)) {
      editor.Insert(op);
    }
  }

 private:
  std::vector<DriverCall> calls_;
};

// New calls may break what is known of a function's arguments, so it mutates.
const Registration<DriverTransformation> kAddDriver({
    .mode = Mode::kMutate,
    .summary = "Adds a @main that calls the functions and prints what they do.",
    .pass = {.name = "driver"},
});

}  // namespace

absl::StatusOr<Driven> AddDriver(mlir::ModuleOp module, Serial serial,
                                 const DriverOptions& options) {
  if (IsClosedProgram(module)) return Error("the module has a @main");
  MORPH_ASSIGN_OR_RETURN(protos::AddDriver calls, ChooseCalls(module, options));
  Step step = {serial, std::make_shared<protos::AddDriver>(std::move(calls))};
  Original original(module);
  original.SkipPrintingCheck();
  Variant variant(original, Checking::kWhole);
  if (variant.Apply(step) != Outcome::kApplied) {
    return Error("the module does not verify with a driver");
  }
  return Driven{std::move(step), std::move(variant).TakeModule()};
}

}  // namespace morph
