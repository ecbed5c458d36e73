#include "source/transformations/preserving/functions/donor_code.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "llvm/ADT/SetVector.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "source/facts/derivation.h"
#include "source/ir/surroundings.h"
#include "source/transformations/preserving/control_flow/pure_ops.h"
#include "source/transformations/preserving/functions/call_graph.h"
#include "source/transformations/support/divisions.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr size_t kLongestDonation = 8192;
constexpr size_t kMostDonorOps = 400;
constexpr int kLargestExcerptOp = 16;
constexpr size_t kMostSafeOps = 8;
constexpr int64_t kMostLanes = 16;
constexpr int64_t kMostBufferElements = 1 << 16;

// The ops near the start of one donor, which is drawn once for each run.
struct DonorOps {
  explicit DonorOps(FuzzerContext& context) {
    const auto& donors = context.options().donors;
    (donors.empty() ? context.original() : context.random().Pick(donors))
        ->walk([&](mlir::Operation* op) {
          if (op->getNumOperands() + op->getNumRegions() > 0 &&
              !op->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>())
            all.push_back(op);
          if (op->getNumOperands() > 0 && CanBeMadeSafe(op)) safe.push_back(op);
          return all.size() < kMostDonorOps ? mlir::WalkResult::advance()
                                            : mlir::WalkResult::interrupt();
        });
  }

  std::vector<mlir::Operation*> all;
  std::vector<mlir::Operation*> safe;
  std::map<std::vector<mlir::Operation*>, std::string> printed;
};

bool IsSmallNumberType(mlir::Type type) {
  const auto vector = llvm::dyn_cast<mlir::VectorType>(type);
  if (vector && (vector.isScalable() || vector.getNumElements() > kMostLanes))
    return false;
  const mlir::Type element = vector ? vector.getElementType() : type;
  return (element.isSignlessIntOrIndex() && IntegerWidth(element) > 0) ||
         element.isF32() || element.isF64();
}

bool IsAllocatable(mlir::Type type) {
  const auto buffer = llvm::dyn_cast<mlir::MemRefType>(type);
  return buffer && buffer.getLayout().isIdentity() &&
         !buffer.getMemorySpace() &&
         (!buffer.hasStaticShape() ||
          buffer.getNumElements() <= kMostBufferElements);
}

bool MentionsSymbols(mlir::Operation* op) {
  return op->getAttrDictionary()
      .walk([](mlir::SymbolRefAttr) { return mlir::WalkResult::interrupt(); })
      .wasInterrupted();
}

// Whether the op stands alone, in dialects that pipelines expect in any
// function.
bool IsPortable(mlir::Operation* top) {
  if (!top || NeedsItsParent(top) || !HasAtMostOps(top, kLargestExcerptOp))
    return false;
  return !top->walk([](mlir::Operation* op) {
               const bool portable =
                   (IsFamiliar(op) ||
                    llvm::is_contained({"vector", "linalg"},
                                       op->getName().getDialectNamespace())) &&
                   !HasName(op, {"vector.print",
                                 "builtin.unrealized_conversion_cast"}) &&
                   !MentionsSymbols(op) &&
                   llvm::none_of(op->getResultTypes(),
                                 llvm::IsaPred<mlir::TensorType>);
               return portable ? mlir::WalkResult::advance()
                               : mlir::WalkResult::interrupt();
             })
              .wasInterrupted();
}

// The ops' inputs become constants, new buffers or parameters; the numbers that
// the last op gives are the results.
std::string AsFunction(llvm::ArrayRef<mlir::Operation*> ops) {
  mlir::MLIRContext* context = ops.front()->getContext();
  context->loadDialect<mlir::func::FuncDialect, mlir::memref::MemRefDialect,
                       mlir::arith::ArithDialect>();
  mlir::OpBuilder builder(context);
  const mlir::Location nowhere = builder.getUnknownLoc();
  mlir::OwningOpRef<mlir::func::FuncOp> function = mlir::func::FuncOp::create(
      nowhere, "donation", builder.getFunctionType({}, {}));
  mlir::Block* body = function->addEntryBlock();
  builder.setInsertionPointToEnd(body);
  mlir::IRMapping mapping;
  for (const mlir::Value input : InputsOf(ops)) {
    if (IsAllocatable(input.getType())) {
      const auto type = llvm::cast<mlir::MemRefType>(input.getType());
      llvm::SmallVector<mlir::Value> sizes(type.getNumDynamicDims());
      for (mlir::Value& size : sizes)
        size = mlir::arith::ConstantIndexOp::create(builder, nowhere, 4);
      mapping.map(input,
                  mlir::memref::AllocOp::create(builder, nowhere, type, sizes));
    } else if (!IsSmallNumberType(input.getType())) {
      return "";
    } else if (input.getDefiningOp<mlir::arith::ConstantOp>() &&
               CanBeMadeSafe(input.getDefiningOp())) {
      builder.clone(*input.getDefiningOp(), mapping);
    } else {
      mapping.map(input, body->addArgument(input.getType(), nowhere));
    }
  }
  for (mlir::Operation* op : ops) builder.clone(*op, mapping);
  const auto results = llvm::filter_to_vector(
      mlir::ValueRange(body->back().getResults()),
      [](mlir::Value result) { return IsSmallNumberType(result.getType()); });
  mlir::func::ReturnOp::create(builder, nowhere, results);
  function->setType(builder.getFunctionType(
      body->getArgumentTypes(), mlir::ValueRange(results).getTypes()));
  std::string text;
  llvm::raw_string_ostream stream(text);
  function->print(stream, mlir::OpPrintingFlags().useLocalScope());
  return text;
}

const std::string& PrintOnce(DonorOps& donor,
                             llvm::ArrayRef<mlir::Operation*> ops) {
  const auto [entry, is_new] = donor.printed.try_emplace(ops.vec());
  if (is_new) entry->second = AsFunction(ops);
  return entry->second;
}

// Appends the op after those that it is computed from, as far as there is room.
void CollectComputation(mlir::Operation* op, size_t& room,
                        llvm::SmallSetVector<mlir::Operation*, 8>& ops) {
  if (!op || room == 0 || op->getNumOperands() == 0 || ops.contains(op) ||
      !CanBeMadeSafe(op))
    return;
  --room;
  for (const mlir::Value operand : op->getOperands())
    CollectComputation(operand.getDefiningOp(), room, ops);
  ops.insert(op);
}

}  // namespace

bool WantsDonation(FuzzerContext& context) {
  return context.MayAdd("func") &&
         !context.module().OpsNamed("func.func").empty() &&
         MayAddFunction(context) &&
         (!context.options().donors.empty() || context.random().Coin());
}

bool IsShift(mlir::Operation* op) {
  return HasName(op, {"arith.shli", "arith.shrsi", "arith.shrui"});
}

bool CanBeMadeSafe(mlir::Operation* op) {
  if (!llvm::all_of(op->getOperandTypes(), IsSmallNumberType) ||
      !llvm::all_of(op->getResultTypes(), IsSmallNumberType))
    return false;
  if (HasName(op, kArithDivisions))
    return IntegerWidth(op->getResult(0).getType()) > 1;
  if (HasName(op, {"arith.constant"}))
    return static_cast<bool>(LiteralOf(op->getResult(0)));
  return IsShift(op) ||
         HasName(
             op,
             {"arith.addi",          "arith.subi",         "arith.muli",
              "arith.andi",          "arith.ori",          "arith.xori",
              "arith.minsi",         "arith.maxsi",        "arith.minui",
              "arith.maxui",         "arith.cmpi",         "arith.select",
              "arith.extsi",         "arith.extui",        "arith.trunci",
              "arith.index_cast",    "arith.index_castui", "arith.addf",
              "arith.subf",          "arith.mulf",         "arith.divf",
              "arith.negf",          "arith.cmpf",         "arith.sitofp",
              "arith.uitofp",        "arith.extf",         "arith.minimumf",
              "arith.maximumf",      "math.absf",          "math.ctpop",
              "math.floor",          "math.ceil",          "index.add",
              "index.sub",           "index.mul",          "index.cmp",
              "vector.broadcast",    "vector.shape_cast",  "vector.transpose",
              "vector.from_elements"});
}

std::string ExcerptFromDonor(FuzzerContext& context) {
  DonorOps& donor = context.State<DonorOps>();
  if (donor.all.empty()) return "";
  llvm::SmallVector<mlir::Operation*> ops;
  mlir::Operation* op = context.random().Pick(donor.all);
  // A whole loop is worth more than an op from inside it.
  while (context.random().Percent(70) && op->getParentOp() &&
         !op->getParentOp()->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>() &&
         IsPortable(op->getParentOp()))
    op = op->getParentOp();
  for (int64_t left = context.random().Between(1, 3);
       left > 0 && IsPortable(op); --left) {
    ops.push_back(op);
    op = op->getNextNode();
  }
  return ops.empty() ? "" : PrintOnce(donor, ops);
}

std::string SafeExcerptFromDonor(FuzzerContext& context) {
  DonorOps& donor = context.State<DonorOps>();
  if (donor.safe.empty()) return "";
  llvm::SmallSetVector<mlir::Operation*, 8> ops;
  size_t room = kMostSafeOps;
  CollectComputation(context.random().Pick(donor.safe), room, ops);
  return PrintOnce(donor, ops.getArrayRef());
}

std::optional<Donation> Donation::Parse(const IndexedModule& module, Id home,
                                        llvm::StringRef text) {
  Donation donation;
  donation.home_ = module.FindOp<mlir::ModuleOp>(home);
  if (!donation.home_ || text.empty() || text.size() > kLongestDonation)
    return std::nullopt;
  const std::string name = FreshSymbolName(module, donation.home_, "donation");
  mlir::ModuleOp parsed = module.spelling().ParseOps(text);
  if (name.empty() || !parsed || !llvm::hasSingleElement(*parsed.getBody()))
    return std::nullopt;
  auto function = llvm::dyn_cast<mlir::func::FuncOp>(parsed.getBody()->front());
  if (!function || function.isExternal() ||
      function
          ->walk([](mlir::Operation* op) {
            return MentionsSymbols(op) ? mlir::WalkResult::interrupt()
                                       : mlir::WalkResult::advance();
          })
          .wasInterrupted()) {
    return std::nullopt;
  }
  function = function.clone();
  function.setName(name);
  function.setPrivate();
  donation.function_ = function;
  return donation;
}

mlir::func::FuncOp Donation::Insert(Editor& editor) {
  editor.AtEnd(home_.getBody());
  return llvm::cast<mlir::func::FuncOp>(editor.Insert(function_.release()));
}

}  // namespace morph
