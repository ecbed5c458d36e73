#include "source/interpreter/dialects/llvm/intrinsics.h"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/Intrinsics.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "source/interpreter/dialects/llvm/promises.h"
#include "source/interpreter/dialects/llvm/values.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::llvm_dialect {
namespace {

namespace LLVM = mlir::LLVM;

struct Intrinsic {
  llvm::StringRef signature;
  PrepareIntrinsic prepare;
};

// Filled while the table of semantics is built.
llvm::StringMap<Intrinsic>& IntrinsicsByName() {
  static auto* const kIntrinsics = new llvm::StringMap<Intrinsic>();
  return *kIntrinsics;
}

bool IsOfClass(char letter, mlir::Type type) {
  const mlir::Type lane = mlir::getElementTypeOrSelf(type);
  switch (llvm::toLower(letter)) {
    case 'i':
      return letter == 'I' ? lane.isInteger() : type.isInteger();
    case 'j':
      return lane.isInteger();
    case 'f':
      return FloatFormat(type) != nullptr;
    case 'p':
      return llvm::isa<LLVM::LLVMPointerType>(type);
    case 'q':
      return llvm::isa<LLVM::LLVMPointerType>(lane);
    case 'm':
      return lane != type && lane.isInteger(1);
    case 'v':
      return lane != type;
    default:
      return letter != '-';
  }
}

// Neither the ops' verifiers nor that of a call by name can be relied on.
bool FitsSignature(Machine& machine, mlir::Operation* op,
                   llvm::StringRef signature) {
  const auto [required, optional] = signature.drop_front(2).split('|');
  const bool has_result = signature.front() != '-';
  if (op->getNumResults() != (has_result ? 1 : 0) ||
      op->getNumOperands() < required.size() ||
      op->getNumOperands() > required.size() + optional.size()) {
    return false;
  }
  mlir::Type shared;
  std::optional<uint64_t> lanes;
  const auto fits = [&](char letter, mlir::Type type) {
    const TypeLayout* layout = LayoutOf(machine, type);
    if (layout == nullptr || !IsOfClass(letter, type)) return false;
    if (llvm::isUpper(letter) && !shared) shared = type;
    if (llvm::isUpper(letter) && shared != type) return false;
    if (!llvm::StringRef("IFVjfqm").contains(letter)) return true;
    if (!lanes) lanes = layout->count;
    return lanes == layout->count;
  };
  for (const auto [letter, type] :
       llvm::zip((required + optional).str(), op->getOperandTypes())) {
    if (!fits(letter, type)) return false;
  }
  return !has_result || fits(signature.front(), op->getResult(0).getType());
}

Semantics WithResultCheck(Semantics semantics, const TypeLayout* layout) {
  if (layout == nullptr) return semantics;
  return [semantics = std::move(semantics), layout](Execution& execution) {
    semantics(execution);
    if (PayForValue(execution.machine(), *layout) &&
        !Conforms(execution.Get(execution.op()->getResult(0)), *layout)) {
      execution.Unsupported("with this result type");
    }
  };
}

void EmitIntrinsic(Translator& translator, const Intrinsic& intrinsic,
                   llvm::StringRef detail) {
  mlir::Operation* op = translator.op();
  Machine& machine = translator.machine();
  if (!FitsSignature(machine, op, intrinsic.signature)) {
    return translator.EmitUnsupported(detail + "with this signature");
  }
  const TypeLayout* result =
      op->getNumResults() == 0 ? nullptr
                               : LayoutOf(machine, op->getResult(0).getType());
  Semantics semantics = intrinsic.prepare({op, translator, result});
  if (!semantics) return translator.EmitUnsupported(detail + "in this form");
  const Slots passed =
      EmitArgumentPromises(translator, op->getOperands(),
                           op->getAttrOfType<mlir::ArrayAttr>("arg_attrs"));
  const Instruction& instruction =
      translator.EmitSemantics(WithResultCheck(std::move(semantics), result));
  static_cast<BoundSemantics*>(instruction.data)->operands = passed;
  if (result == nullptr) return;
  EmitOwnPromises(
      translator, op->getResult(0),
      AttributesAt(op->getAttrOfType<mlir::ArrayAttr>("res_attrs"), 0));
}

void TranslateCallByName(LLVM::CallIntrinsicOp op, Translator& translator) {
  if (!op.getOpBundleOperands().empty()) {
    return translator.EmitUnsupported("with operand bundles");
  }
  EmitIntrinsicByName(translator, op.getIntrin());
}

const RegisterSemantics kLlvmIntrinsics([](SemanticsTable& table) {
  table.AddTranslated(TranslateCallByName);
});

}  // namespace

std::optional<uint64_t> IntrinsicCall::Immediate(llvm::StringRef attribute,
                                                 unsigned index) const {
  auto number = op->getAttrOfType<mlir::IntegerAttr>(attribute);
  if (!number && index < op->getNumOperands()) {
    mlir::matchPattern(op->getOperand(index), mlir::m_Constant(&number));
  }
  if (!number) return std::nullopt;
  return number.getValue().getLimitedValue();
}

void AddIntrinsic(SemanticsTable& table, llvm::StringRef name,
                  llvm::StringRef signature, PrepareIntrinsic prepare) {
  const Intrinsic* intrinsic =
      &(IntrinsicsByName()[name] = {.signature = signature,
                                    .prepare = std::move(prepare)});
  table.AddTranslated(("llvm.intr." + name).str(),
                      [intrinsic](mlir::Operation*, Translator& translator) {
                        EmitIntrinsic(translator, *intrinsic, "");
                      });
}

void AddLanewise(SemanticsTable& table, llvm::StringRef name,
                 llvm::StringRef signature, ScalarFunction function) {
  AddIntrinsic(table, name, signature,
               [function = std::move(function)](const IntrinsicCall& call) {
                 return Elementwise(call.op, function);
               });
}

Semantics LanewisePair(mlir::Operation* op, ScalarFunction first,
                       ScalarFunction second) {
  return [op, first = Elementwise(op, std::move(first)),
          second = Elementwise(op, std::move(second))](Execution& execution) {
    first(execution);
    const Value member = execution.Get(op->getResult(0));
    second(execution);
    execution.SetResult(
        Value::Aggregate({member, execution.Get(op->getResult(0))}));
  };
}

void EmitIntrinsicByName(Translator& translator, llvm::StringRef name) {
  const llvm::Intrinsic::ID id = name.starts_with("llvm.")
                                     ? llvm::Intrinsic::lookupIntrinsicID(name)
                                     : llvm::Intrinsic::not_intrinsic;
  // LLVM no longer knows `llvm.ssa.copy`, though MLIR does.
  llvm::StringRef base = id == llvm::Intrinsic::not_intrinsic
                             ? name.rsplit('.').first
                             : llvm::Intrinsic::getBaseName(id);
  base.consume_front("llvm.");
  const auto found = IntrinsicsByName().find(base);
  if (found == IntrinsicsByName().end()) {
    return translator.EmitUnsupported("of " + name);
  }
  EmitIntrinsic(translator, found->second, ("of " + name + " ").str());
}

}  // namespace morph::interpreter::llvm_dialect
