#include <cstdint>
#include <optional>

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "protos/control_flow.pb.h"
#include "source/ir/surroundings.h"
#include "source/transformations/preserving/control_flow/dead_code.h"
#include "source/transformations/support/divisions.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/printable.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// The type of the element at a buffer and subscripts; null if they are not
// that.
mlir::Type AccessedType(mlir::TypeRange address) {
  const auto buffer = address.empty()
                          ? nullptr
                          : llvm::dyn_cast<mlir::MemRefType>(address.front());
  if (!buffer || address.size() != buffer.getRank() + 1 ||
      !llvm::all_of(address.drop_front(), llvm::IsaPred<mlir::IndexType>))
    return nullptr;
  return buffer.getElementType();
}

// The results of the named op on such operands; nothing if it is no hazard.
std::optional<llvm::SmallVector<mlir::Type, 1>> ResultsOfHazard(
    Vocabulary vocabulary, llvm::StringRef name, mlir::TypeRange operands) {
  using Results = llvm::SmallVector<mlir::Type, 1>;
  if (operands.empty()) return std::nullopt;
  const mlir::Type first = operands.front();
  const bool divisible = operands.size() == 2 && operands[1] == first &&
                         vocabulary.HasIntegerOps(first);
  if (vocabulary.is_llvm()) {
    if (divisible && llvm::is_contained(kLlvmDivisions, name))
      return Results{first};
    if (name == "llvm.store" && operands.size() == 2 &&
        vocabulary.HasConstants(first) &&
        llvm::isa<mlir::LLVM::LLVMPointerType>(operands[1]))
      return Results();
  }
  if (!vocabulary.is_standard()) return std::nullopt;
  if (divisible &&
      (llvm::is_contained(kArithDivisions, name) ||
       (first.isIndex() && llvm::is_contained(kIndexDivisions, name))))
    return Results{first};
  if (name == "memref.load" && AccessedType(operands))
    return Results{AccessedType(operands)};
  if ((name == "memref.store" &&
       AccessedType(operands.drop_front()) == first) ||
      (name == "vector.print" && operands.size() == 1 &&
       IsPrintable(first, Printing::kOneOp))) {
    return Results();
  }
  return std::nullopt;
}

// Precondition: `before` is dead, in control flow. The op is a print, an
// integer division, a load or a store, and the operands suit it and are
// available. Effect: the op is put before it. A compiler that runs it anyway
// prints, traps or changes memory.
class AddDeadHazard : public TransformationOf<protos::AddDeadHazard> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = module.FindOp(message().before());
    if (!Survey(module, before_).in_control_flow || !facts.IsDead(before_))
      return false;
    for (const Id id : message().operands()) {
      operands_.push_back(FindValueAt(module, id, before_));
      if (!operands_.back()) return false;
    }
    results_ = ResultsOfHazard(Vocabulary::At(before_), message().op_name(),
                               mlir::ValueRange(operands_).getTypes());
    return results_.has_value();
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(before_);
    editor.Create(message().op_name(), operands_, *results_);
  }

 private:
  mlir::Operation* before_ = nullptr;
  llvm::SmallVector<mlir::Value> operands_;
  std::optional<llvm::SmallVector<mlir::Type, 1>> results_;
};

// Chooses hazards for one dead point. Their operands come from outside the dead
// code where they can, so that a pass may try to move them out of it.
class HazardMaker {
 public:
  HazardMaker(FuzzerContext& context, mlir::Operation* before)
      : context_(context), before_(before), outside_(before) {
    while (context.facts().IsDead(outside_) &&
           Survey(context.module(), outside_).depth > 0)
      outside_ = outside_->getParentOp();
  }

  mlir::Value Divide() {
    return AddDeadDivision(context_, before_, outside_).value;
  }

  mlir::Value AccessMemory() {
    const mlir::Value buffer =
        context_.RandomValue(outside_, [](mlir::Value value) {
          return llvm::isa<mlir::MemRefType, mlir::LLVM::LLVMPointerType>(
              value.getType());
        });
    if (!buffer) return nullptr;
    const auto type = llvm::dyn_cast<mlir::MemRefType>(buffer.getType());
    if (!type)
      return Add(
          "llvm.store",
          {ObtainAnyValue(context_, outside_,
                          mlir::IntegerType::get(buffer.getContext(), 8)),
           buffer});
    // A store does most harm inside the buffer, and a load outside it.
    const bool stores = context_.random().Percent(70);
    llvm::SmallVector<mlir::Value> operands;
    if (stores)
      operands.push_back(
          ObtainAnyValue(context_, outside_, type.getElementType()));
    operands.push_back(buffer);
    if (type.getRank() > 0) {
      operands.append(type.getRank(),
                      ObtainInteger(context_, outside_,
                                    mlir::IndexType::get(type.getContext()),
                                    stores ? 0 : 1 << 20));
    }
    return Add(stores ? "memref.store" : "memref.load", operands);
  }

  void Print(mlir::Value value) {
    // The lowering of `vector.print` declares these itself, with its own types.
    for (const char* name :
         {"printNewline", "printI64", "printU64", "printF32", "printF64"}) {
      if (context_.module().LookupSymbol(before_, name)) return;
    }
    if (!value)
      value = context_.RandomValue(before_, [](mlir::Value nearby) {
        return IsPrintable(nearby.getType(), Printing::kOneOp);
      });
    Add("vector.print", value);
  }

 private:
  mlir::Value Add(llvm::StringRef name, llvm::ArrayRef<mlir::Value> operands) {
    protos::AddDeadHazard message;
    message.set_before(context_.IdOf(before_));
    message.set_op_name(name.str());
    for (const mlir::Value operand : operands)
      message.add_operands(context_.IdOf(operand));
    return context_.Apply(message).value;
  }

  FuzzerContext& context_;
  mlir::Operation* before_;
  mlir::Operation* outside_;
};

void AddDeadHazards(FuzzerContext& context) {
  mlir::Operation* before = ObtainDeadPoint(context);
  if (!Survey(context.module(), before).in_control_flow) return;
  HazardMaker maker(context, before);
  const uint64_t choice = context.random().Below(3);
  if (choice == 0) return maker.Print(nullptr);
  const mlir::Value result =
      choice == 1 ? maker.Divide() : maker.AccessMemory();
  if (!result) return;
  OfferToDeadUse(context, before, result);
  if (result.use_empty()) maker.Print(result);
}

const Registration<AddDeadHazard> kAddDeadHazard({
    .summary = "Puts a print, a store, a wild load or a division by zero into "
               "code that never runs.",
    .pass = {.name = "add-dead-hazards",
             .run = AddDeadHazards,
             .chance = {10, 50},
             .recommends = {"hide-constants"}},
});

}  // namespace
}  // namespace morph
