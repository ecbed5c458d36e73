#include "source/transformations/mutating/any_op/piece.h"

#include <utility>

#include "protos/edits.pb.h"
#include "protos/mutations.pb.h"
#include "source/ir/availability.h"
#include "source/ir/crash_recovery.h"
#include "source/ir/surroundings.h"
#include "source/transformations/mutating/mutations/value_sources.h"
#include "source/transformations/support/sites.h"

namespace morph::any_op {
namespace {

using mlir::func::FuncOp;

// A function whose signature is nobody's concern.
FuncOp OpenFunctionAround(const IndexedModule& module, mlir::Operation* op) {
  auto function = llvm::dyn_cast_or_null<FuncOp>(Survey(module, op).function);
  return function && function.getSymName() != "main" &&
                 !function.getArgAttrsAttr() && !function.getResAttrsAttr() &&
                 module.SymbolUsers(function.getSymNameAttr()).empty()
             ? function
             : nullptr;
}

bool CanReturnFrom(FuncOp function, mlir::Operation* before) {
  return function && before->getParentOp() == function &&
         function.getBody().hasOneBlock() &&
         llvm::isa<mlir::func::ReturnOp>(before->getBlock()->back());
}

// Whether each name that the piece uses would mean the same at `before`.
bool SymbolsAgree(const IndexedModule& module, mlir::ModuleOp piece,
                  mlir::Operation* before) {
  return llvm::all_of(*piece.getBody(), [&](mlir::Operation& op) {
    const auto name = op.getAttrOfType<mlir::StringAttr>("sym_name");
    if (!name) return true;
    if (name == kPieceName)
      return mlir::SymbolTable::symbolKnownUseEmpty(name, piece);
    mlir::Operation* other = module.LookupSymbol(before, name);
    return !other || other->getAttrDictionary() == op.getAttrDictionary();
  });
}

// Inside an unregistered op, MLIR knows of none.
bool HasTableAround(mlir::Operation* op) {
  mlir::Operation* table = mlir::SymbolTable::getNearestSymbolTable(op);
  return table && table != op;
}

}  // namespace

OwnedModule EmptyPiece(mlir::MLIRContext& context) {
  context.loadDialect<mlir::func::FuncDialect>();
  mlir::ImplicitLocOpBuilder builder(mlir::UnknownLoc::get(&context), &context);
  OwnedModule piece = mlir::ModuleOp::create(builder.getLoc());
  builder.setInsertionPointToEnd(piece->getBody());
  builder.setInsertionPointToEnd(
      FuncOp::create(builder, kPieceName, builder.getFunctionType({}, {}))
          .addEntryBlock());
  mlir::func::ReturnOp::create(builder);
  return piece;
}

FuncOp FunctionOf(mlir::ModuleOp piece) {
  return piece.lookupSymbol<FuncOp>(kPieceName);
}

void ReturnUnusedResults(FuncOp function) {
  mlir::Block& body = function.front();
  llvm::SmallVector<mlir::Type> returned;
  if (function.getBody().hasOneBlock() &&
      llvm::isa<mlir::func::ReturnOp>(body.back())) {
    body.back().setOperands({});
    llvm::SmallVector<mlir::Value> unused;
    for (mlir::Operation& op : body) {
      llvm::copy_if(op.getResults(), std::back_inserter(unused),
                    [](mlir::Value result) { return result.use_empty(); });
    }
    body.back().setOperands(unused);
    llvm::append_range(returned, mlir::ValueRange(unused).getTypes());
  }
  function.setFunctionType(mlir::FunctionType::get(
      function.getContext(), body.getArgumentTypes(), returned));
}

std::string SpellPiece(mlir::ModuleOp piece) {
  std::string text;
  llvm::raw_string_ostream out(text);
  piece->print(out,
               mlir::OpPrintingFlags().printGenericOpForm().useLocalScope());
  return text;
}

bool Insertion::IsApplicable(const IndexedModule& module,
                             const protos::InsertOps& message) {
  message_ = &message;
  Survives([&] { piece_ = module.spelling().ParseOps(message.module()); });
  if (!piece_) return false;
  if (message.before() == kNoId) {
    return llvm::none_of(*piece_.getBody(), [&](mlir::Operation& op) {
      const auto name = op.getAttrOfType<mlir::StringAttr>("sym_name");
      return name && module.LookupSymbol(module.root(), name);
    });
  }
  before_ = FindEditableOp(module, message.before());
  FuncOp source = FunctionOf(piece_);
  if (!before_ || !HasTableAround(before_) || !source ||
      !SymbolsAgree(module, piece_, before_) ||
      !source.getBody().hasOneBlock() ||
      !llvm::isa<mlir::func::ReturnOp>(source.front().back()) ||
      source.getNumArguments() != message.operands_size()) {
    return false;
  }
  function_ = OpenFunctionAround(module, before_);
  for (const auto [id, type] :
       llvm::zip(message.operands(), source.getArgumentTypes())) {
    const mlir::Value value = FindValueAt(module, id, before_);
    if (id == kNoId ? !function_ : !value || value.getType() != type) {
      return false;
    }
    operands_.push_back(value);
  }
  return !message.returns_results() || CanReturnFrom(function_, before_);
}

void Insertion::Apply(Editor& editor) {
  mlir::Operation* table =
      before_ ? mlir::SymbolTable::getNearestSymbolTable(before_)
              : editor.root();
  for (mlir::Operation& op : *piece_.getBody()) {
    const auto name = op.getAttrOfType<mlir::StringAttr>("sym_name");
    if (before_ &&
        (!name || name == kPieceName || editor.LookupSymbol(before_, name)))
      continue;
    editor.AtStart(&table->getRegion(0).front());
    if (!before_) editor.AtEnd(editor.root().getBody());
    editor.Insert(op.clone());
  }
  if (before_) InsertBody(editor);
}

void Insertion::InsertBody(Editor& editor) {
  mlir::Block& source = FunctionOf(piece_).front();
  mlir::IRMapping mapping;
  for (const auto [argument, operand] :
       llvm::zip(source.getArguments(), operands_)) {
    mlir::Block* entry = operand ? nullptr : &function_.front();
    mapping.map(argument,
                operand ? operand
                        : editor.AddArgument(entry, entry->getNumArguments(),
                                             argument.getType()));
  }
  editor.Before(before_);
  for (mlir::Operation& op : source.without_terminator())
    editor.Insert(op.clone(mapping));
  if (!function_) return;
  llvm::SmallVector<mlir::Type> results(function_.getResultTypes());
  if (message_->returns_results()) {
    mlir::Operation* exit = &before_->getBlock()->back();
    editor.Modify(exit, [&] {
      for (const mlir::Value result : source.back().getOperands()) {
        exit->insertOperands(exit->getNumOperands(), mapping.lookup(result));
        results.push_back(result.getType());
      }
    });
  }
  editor.Modify(function_, [&] {
    function_.setFunctionType(mlir::FunctionType::get(
        editor.context(), function_.front().getArgumentTypes(), results));
  });
}

void PutToUse(FuzzerContext& context, mlir::Value value,
              mlir::Operation* before) {
  constexpr int kOpsAhead = 8;
  llvm::SmallVector<mlir::OpOperand*> uses;
  mlir::Operation* op = before;
  for (int i = 0; op && i < kOpsAhead; ++i, op = op->getNextNode()) {
    for (mlir::OpOperand& use : op->getOpOperands()) {
      if (CanReplaceUse(context.module(), use, value)) uses.push_back(&use);
    }
  }
  if (!uses.empty() && context.random().Percent(70)) {
    protos::ReplaceUse message;
    *message.mutable_use() =
        NameUse(context.module(), *context.random().Pick(uses));
    message.set_replacement(context.IdOf(value));
    context.Apply(message);
  } else if (context.module().LookupSymbol(before, "main")) {
    protos::InsertPrint message;
    message.set_before(context.IdOf(before));
    message.set_value(context.IdOf(value));
    context.Apply(message);
  }
}

void InsertPiece(FuzzerContext& context, mlir::ModuleOp piece,
                 mlir::Operation* before,
                 llvm::function_ref<Applied(protos::InsertOps)> apply) {
  protos::InsertOps message;
  message.set_module(SpellPiece(piece));
  FuncOp source = FunctionOf(piece);
  if (!before || !source || source.front().without_terminator().empty()) {
    apply(std::move(message));
    return;
  }
  const FuncOp open = OpenFunctionAround(context.module(), before);
  for (const mlir::Type type : source.getArgumentTypes()) {
    const auto fits = [&](mlir::Value value) {
      return value.getType() == type;
    };
    mlir::Value operand = context.RandomValue(before, fits);
    if (!open || context.random().Percent(25))
      operand = FindOrGenerateValue(context, before, type);
    if (!operand && !open) return;
    message.add_operands(context.IdOf(operand));
  }
  message.set_before(context.IdOf(before));
  message.set_returns_results(CanReturnFrom(open, before) &&
                              context.random().Percent(80));
  const bool is_returned = message.returns_results();
  const Applied applied = apply(std::move(message));
  if (applied.value && !is_returned && applied.value.getDefiningOp()) {
    PutToUse(context, applied.value, before);
  }
}

}  // namespace morph::any_op
