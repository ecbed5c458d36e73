#include <cstdint>
#include <functional>
#include <string>
#include <utility>

#include "llvm/ADT/SetVector.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Transforms/RegionUtils.h"
#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/ir/module_io.h"
#include "source/ir/surroundings.h"
#include "source/transformations/mutating/edits/accesses.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/mutating/edits/printing.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/printable.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph::edits {
namespace {

constexpr int kMostOpsInDonatedNest = 48;
constexpr size_t kLongestDonatedCode = 1 << 16;

// Whether the op and all in it mean the same in any function.
bool IsSelfContained(mlir::Operation* top) {
  return !top->walk([&](mlir::Operation* op) {
               const bool known =
                   IsFamiliar(op) ||
                   (op->isRegistered() &&
                    llvm::is_contained(
                        {"complex", "linalg", "tensor", "vector"},
                        op->getName().getDialectNamespace()));
               const auto stop = [](mlir::SymbolRefAttr) {
                 return mlir::WalkResult::interrupt();
               };
               if (!known ||
                   (op != top && llvm::isa<mlir::SymbolOpInterface>(op)))
                 return mlir::WalkResult::interrupt();
               return op->getAttrDictionary().walk(stop);
             })
              .wasInterrupted();
}

bool HasNewData(mlir::Type type) {
  const auto buffer = llvm::dyn_cast<mlir::MemRefType>(type);
  const auto tensor = llvm::dyn_cast<mlir::RankedTensorType>(type);
  return IsPrintable(type, Printing::kSmallLoops) &&
         (!tensor || !tensor.getEncoding()) &&
         (!buffer ||
          (buffer.getLayout().isIdentity() && !buffer.getMemorySpace()));
}

// Small numbers that differ from place to place; a scalar is a likely bound.
mlir::TypedAttr NewData(mlir::Type type, int64_t parameter) {
  auto shaped = llvm::dyn_cast<mlir::ShapedType>(type);
  if (!shaped) return UniformConstant(type, 2 + parameter % 3);
  llvm::SmallVector<mlir::Attribute> elements;
  for (int64_t i = 0; i < shaped.getNumElements(); ++i) {
    elements.push_back(UniformConstant(shaped.getElementType(),
                                       (i * 37 + parameter * 11) % 53 - 13));
  }
  return mlir::DenseElementsAttr::get(
      mlir::RankedTensorType::get(shaped.getShape(), shaped.getElementType()),
      elements);
}

// Precondition: `before` is directly in a `func.func`, and is no symbol table;
// `code` is one self-contained function of one block. Each of `arguments` is
// available and has its parameter's type, or is 0 for a small printable type.
// Effect: the function's body is put before `before`, on those values or on new
// data. Its printable results, and the new buffers that it may write, are
// printed.
class SpliceLoopNest : public TransformationOf<protos::SpliceLoopNest> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    before_ = FindEditableOp(module, message().before());
    if (!before_ || before_->hasTrait<mlir::OpTrait::SymbolTable>() ||
        !llvm::isa<mlir::func::FuncOp>(before_->getParentOp()) ||
        !Vocabulary::At(before_).is_standard() || !ParseCode(module) ||
        std::cmp_not_equal(message().arguments_size(),
                           function_.getNumArguments())) {
      return false;
    }
    for (auto [parameter, id] :
         llvm::zip_equal(function_.getArguments(), message().arguments())) {
      const mlir::Value value = FindValueAt(module, id, before_);
      if (id == kNoId ? !HasNewData(parameter.getType()) ||
                            GlobalName(module, parameter).empty()
                      : !value || value.getType() != parameter.getType()) {
        return false;
      }
      arguments_.push_back(value);
    }
    return true;
  }

  void Apply(Editor& editor, Facts&) override {
    mlir::IRMapping mapping;
    llvm::SmallVector<mlir::Value> shown;
    for (auto [parameter, argument] :
         llvm::zip_equal(function_.getArguments(), arguments_)) {
      mapping.map(parameter, argument ? argument : AddData(editor, parameter));
      if (!argument && llvm::isa<mlir::MemRefType>(parameter.getType()) &&
          !llvm::all_of(parameter.getUsers(),
                        llvm::IsaPred<mlir::affine::AffineLoadOp,
                                      mlir::memref::LoadOp>)) {
        shown.push_back(parameter);
      }
    }
    editor.Before(before_);
    mlir::Block& body = function_.front();
    for (mlir::Operation& op : body.without_terminator())
      editor.Insert(op.clone(mapping));
    llvm::append_range(shown, body.back().getOperands());
    for (const mlir::Value value : shown) {
      if (IsPrintable(value.getType(), Printing::kSmallLoops))
        PrintValue(editor, mapping.lookup(value));
    }
  }

 private:
  bool ParseCode(const IndexedModule& module) {
    if (message().code().size() > kLongestDonatedCode) return false;
    auto parsed = ParseModule(message().code(), "code", *module.context());
    if (!parsed.ok()) return false;
    code_ = *std::move(parsed);
    if (!llvm::hasSingleElement(*code_->getBody())) return false;
    function_ = llvm::dyn_cast<mlir::func::FuncOp>(code_->getBody()->front());
    return function_ && function_.getBody().hasOneBlock() &&
           IsSelfContained(function_);
  }

  std::string GlobalName(const IndexedModule& module,
                         mlir::BlockArgument parameter) const {
    return FreshSymbolName(
        module, before_,
        "data" + std::to_string(parameter.getArgNumber()) + "_");
  }

  mlir::Value AddData(Editor& editor, mlir::BlockArgument parameter) const {
    const mlir::TypedAttr data =
        NewData(parameter.getType(), parameter.getArgNumber());
    const auto buffer = llvm::dyn_cast<mlir::MemRefType>(parameter.getType());
    if (!buffer) {
      editor.Before(before_);
      return editor.Create<mlir::arith::ConstantOp>(data);
    }
    const std::string name = GlobalName(editor, parameter);
    editor.Before(mlir::SymbolTable::getNearestSymbolTable(before_)
                      ->getRegion(0)
                      .findAncestorOpInRegion(*before_));
    editor.Create<mlir::memref::GlobalOp>(
        name, editor.builder().getStringAttr("private"), buffer, data,
        /*constant=*/false, /*alignment=*/nullptr);
    editor.Before(before_);
    return editor.Create<mlir::memref::GetGlobalOp>(buffer, name);
  }

  mlir::Operation* before_ = nullptr;
  OwnedModule code_;
  mlir::func::FuncOp function_;
  llvm::SmallVector<mlir::Value> arguments_;
};

mlir::Operation* RandomDonatedNest(FuzzerContext& context) {
  const auto& donors = context.options().donors;
  mlir::ModuleOp donor =
      donors.empty() ? context.original() : context.random().Pick(donors);
  if (!context.CanAffordToScan(*donor.getBody(), 16)) return nullptr;
  llvm::SmallVector<mlir::Operation*> nests;
  for (auto function : donor.getOps<mlir::func::FuncOp>()) {
    if (!context.CanAffordToScan(function.getOps(), 64)) continue;
    for (mlir::Operation& op : function.getOps()) {
      if (IsLoopNest(&op) && HasAtMostOps(&op, kMostOpsInDonatedNest) &&
          !OnlyObserves(&op))
        nests.push_back(&op);
    }
  }
  return nests.empty() ? nullptr : context.random().Pick(nests);
}

// Whether the donor's use of a value would work on one of the host's.
bool CanStandFor(mlir::Value host, mlir::Value donated, mlir::Operation* nest) {
  if (host.getType() == donated.getType()) return !host.getType().isIndex();
  const auto have = llvm::dyn_cast<mlir::MemRefType>(host.getType());
  const auto need = llvm::dyn_cast<mlir::MemRefType>(donated.getType());
  return have && need && have.getElementType() == need.getElementType() &&
         llvm::equal(have.getShape(), need.getShape(), std::greater_equal()) &&
         llvm::all_of(donated.getUsers(), [&](mlir::Operation* user) {
           return !nest->isAncestor(user) || HasName(user, kAccessNames);
         });
}

void SpliceLoopNests(FuzzerContext& context) {
  mlir::Operation* before = RandomPlace(context);
  mlir::Operation* nest = before ? RandomDonatedNest(context) : nullptr;
  if (!nest || !IsSelfContained(nest)) return;
  before = Survey(context.module(), before)
               .function->getRegion(0)
               .findAncestorOpInRegion(*before);
  llvm::SetVector<mlir::Value> inputs(nest->operand_begin(),
                                      nest->operand_end());
  mlir::getUsedValuesDefinedAbove(nest->getRegions(), inputs);

  mlir::OpBuilder builder(nest->getContext());
  const mlir::Location location = builder.getUnknownLoc();
  mlir::OwningOpRef<mlir::func::FuncOp> function = mlir::func::FuncOp::create(
      location, "nest", builder.getFunctionType({}, {}));
  mlir::Block* body = function->addEntryBlock();
  builder.setInsertionPointToEnd(body);
  mlir::IRMapping mapping;
  protos::SpliceLoopNest message;
  for (const mlir::Value input : inputs) {
    if (mlir::matchPattern(input, mlir::m_Constant())) {
      builder.clone(*input.getDefiningOp(), mapping);
      continue;
    }
    const mlir::Value host = context.RandomValue(
        before,
        [&](mlir::Value value) { return CanStandFor(value, input, nest); });
    if (!host && !HasNewData(input.getType())) return;
    mapping.map(input,
                body->addArgument((host ? host : input).getType(), location));
    message.add_arguments(context.IdOf(host));
  }
  const mlir::ValueRange results = builder.clone(*nest, mapping)->getResults();
  mlir::func::ReturnOp::create(builder, location, results);
  function->setFunctionType(
      builder.getFunctionType(body->getArgumentTypes(), results));
  llvm::raw_string_ostream text(*message.mutable_code());
  function->print(text, mlir::OpPrintingFlags().useLocalScope());
  message.set_before(context.IdOf(before));
  context.Apply(message);
}

const Registration<SpliceLoopNest> kSpliceLoopNest({
    .mode = Mode::kMutate,
    .summary = "Brings in a loop nest or a linalg op from a donor, on the "
               "program's own buffers where they fit.",
    .pass = {.name = "splice-loop-nests",
             .run = SpliceLoopNests,
             .chance = {0, 10},
             .recommends = {"redirect-accesses", "change-subscripts"}},
});

}  // namespace
}  // namespace morph::edits
