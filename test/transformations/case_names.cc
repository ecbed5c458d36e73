#include "test/transformations/case_names.h"

#include "absl/strings/str_cat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SourceMgr.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/AsmParser/AsmParserState.h"
#include "mlir/Parser/Parser.h"
#include "source/ir/fingerprint.h"
#include "source/support/status.h"

namespace morph {
namespace {

std::string TextOf(const mlir::AsmParserState::SMDefinition& definition) {
  if (!definition.loc.isValid()) return "";
  return {definition.loc.Start.getPointer(), definition.loc.End.getPointer()};
}

}  // namespace

CaseNames::CaseNames(llvm::StringRef text, const IndexedModule& module)
    : module_(module) {
  // Only the parser knows the names, so a second copy is parsed and numbered.
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(text), {});
  mlir::Block top;
  mlir::AsmParserState state;
  (void)mlir::parseAsmSourceFile(sources, &top, module.context(), &state);
  const auto copy =
      mlir::detail::constructContainerOpForParserIfNecessary<mlir::ModuleOp>(
          &top, module.context(), module.root().getLoc());
  const Editor numbered(*copy, module.spelling());

  for (const auto& definition : state.getOpDefs()) {
    for (const auto& group : definition.resultGroups) {
      const std::string name = TextOf(group.definition);
      ids_.try_emplace("$" + name.substr(1), numbered.IdOf(definition.op));
      for (auto [index, result] : llvm::enumerate(
               definition.op->getResults().drop_front(group.startIndex))) {
        if (index == 0) ids_.try_emplace(name, numbered.IdOf(result));
        ids_.try_emplace(absl::StrCat(name, "#", index), numbered.IdOf(result));
      }
    }
  }
  for (const auto& definition : state.getBlockDefs()) {
    ids_.try_emplace(TextOf(definition.definition),
                     numbered.IdOf(definition.block));
    for (auto [index, argument] : llvm::enumerate(definition.arguments)) {
      ids_.try_emplace(TextOf(argument),
                       numbered.IdOf(definition.block->getArgument(index)));
    }
  }
}

void CaseNames::NoteProduct(Serial serial, mlir::Value product) {
  ids_[absl::StrCat("#", serial)] = module_.IdOf(product);
}

mlir::Operation* CaseNames::NthOpNamed(llvm::StringRef name) const {
  const auto [op_name, nth] = name.split(':');
  int skip = 0;
  llvm::to_integer(nth, skip);
  mlir::Operation* found = nullptr;
  module_.root().walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation* op) {
    if (op->getName().getStringRef() == op_name && skip-- == 0) found = op;
  });
  return found;
}

absl::StatusOr<Id> CaseNames::IdOf(llvm::StringRef name) const {
  Id id = ids_.lookup(name);
  if (id != kNoId) return id;
  const llvm::StringRef rest = name.drop_front();
  if (name.front() == '$') {
    id = module_.IdOf(NthOpNamed(rest));
  } else if (name.front() == '@') {
    id = module_.IdOf(module_.LookupSymbol(module_.root(), rest));
  } else if (name.front() == '^') {
    mlir::Operation* op = NthOpNamed(rest);
    id = module_.IdOf(op ? op->getBlock() : nullptr);
  } else if (name.front() == '%') {
    mlir::Operation* op = NthOpNamed(rest);
    if (op && op->getNumResults()) id = module_.IdOf(op->getResult(0));
  }
  if (id == kNoId) return Error("nothing is named " + name);
  return id;
}

absl::StatusOr<std::string> CaseNames::ResolveUse(
    llvm::StringRef arguments) const {
  const auto [name, position] = arguments.split(',');
  MORPH_ASSIGN_OR_RETURN(const Id id, IdOf(name));
  mlir::Operation* op = module_.FindOp(id);
  unsigned index = 0;
  if (!op || !llvm::to_integer(position.trim(), index) ||
      index >= op->getNumOperands()) {
    return Error("no use(" + arguments + ")");
  }
  return absl::StrCat("{ op: ", id, " index: ", index,
                      " value: ", module_.IdOf(op->getOperand(index)), " }");
}

absl::StatusOr<std::string> CaseNames::Resolve(llvm::StringRef command) const {
  std::string resolved;
  while (!command.empty()) {
    size_t length = 1;
    if (command.consume_front("FINGERPRINT")) {
      absl::StrAppend(&resolved, Fingerprint(module_.root()));
      continue;
    }
    if (command.starts_with("use(")) {
      length = command.find(')') + 1;
      MORPH_ASSIGN_OR_RETURN(const std::string use,
                             ResolveUse(command.slice(4, length - 1)));
      resolved += use;
    } else if (llvm::StringRef("%$^#@").contains(command.front())) {
      length = command.find_first_of(" ,]}");
      MORPH_ASSIGN_OR_RETURN(const Id id, IdOf(command.take_front(length)));
      absl::StrAppend(&resolved, id);
    } else {
      if (command.front() == '"') length = command.find('"', 1) + 1;
      resolved += command.take_front(length);
    }
    command = command.substr(length);
  }
  return resolved;
}

}  // namespace morph
