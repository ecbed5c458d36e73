// Assumptions, hints to the optimiser, and traps.

#include <bit>
#include <cstdint>

#include "llvm/ADT/STLExtras.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "source/interpreter/dialects/llvm/access.h"
#include "source/interpreter/dialects/llvm/intrinsics.h"
#include "source/interpreter/dialects/llvm/pointers.h"

namespace morph::interpreter::llvm_dialect {
namespace {

namespace LLVM = mlir::LLVM;

// No address but zero is a multiple of every number that is no power of two.
bool HasAlignment(llvm::ArrayRef<Value> in) {
  const uint64_t address =
      in[0].bits() - (in.size() > 2 ? in[2].signed_bits() : 0);
  const uint64_t alignment = in[1].ToInteger().getLimitedValue();
  return std::has_single_bit(alignment) ? address % alignment == 0
                                        : address == 0;
}

// Whether the bundle holds. One that says nothing about values does.
bool BundleHolds(Machine& machine, llvm::StringRef tag,
                 llvm::ArrayRef<Value> in) {
  const bool is_binary =
      in.size() >= 2 && (tag == "align" || tag == "separate_storage" ||
                         tag.starts_with("dereferenceable"));
  if (!is_binary && (in.empty() || (tag != "nonnull" && tag != "noundef"))) {
    return true;
  }
  if (llvm::any_of(in, [](const Value& v) { return v.is_poison(); })) {
    return false;
  }
  if (tag == "noundef") {
    return llvm::none_of(in[0].elements(),
                         [](const Value& lane) { return lane.is_poison(); });
  }
  if (tag == "nonnull") return in[0].bits() != 0;
  if (tag == "align") return HasAlignment(in);
  if (tag == "separate_storage") {
    const MemoryObject* object = Provenances::Of(machine).Candidate(in[0]);
    return object == nullptr ||
           object != Provenances::Of(machine).Candidate(in[1]);
  }
  return (tag == "dereferenceable_or_null" && in[0].bits() == 0) ||
         IsDereferenceable(machine, in[0], in[1].ToInteger().getLimitedValue());
}

void Assume(LLVM::AssumeOp op, Execution& execution) {
  const Value& condition = execution.operand(0);
  if (condition.is_poison() || condition.bits() == 0) {
    execution.Undefined(UndefinedKind::kFalseAssumption);
  }
  const mlir::ArrayAttr tags = op.getOpBundleTagsAttr();
  if (!tags) return;
  for (const auto [attribute, operands] :
       llvm::zip(tags, op.getOpBundleOperands())) {
    auto tag = llvm::dyn_cast<mlir::StringAttr>(attribute);
    if (tag &&
        !BundleHolds(execution.machine(), tag, execution.GetAll(operands))) {
      execution.Undefined(UndefinedKind::kFalseAssumption,
                          "the bundle \"" + tag.strref() + "\" does not hold");
    }
  }
}

Semantics PrepareIdentity(const IntrinsicCall& /*call*/) {
  return
      [](Execution& execution) { execution.SetResult(execution.operand(0)); };
}

Semantics PrepareNothing(const IntrinsicCall& /*call*/) {
  return [](Execution&) {};
}

Semantics PrepareTrap(const IntrinsicCall& /*call*/) {
  return [](Execution& execution) { execution.machine().Abort("a trap"); };
}

// What the optimiser knows is open. Both answers say that it knows nothing.
Semantics PrepareIsConstant(const IntrinsicCall& /*call*/) {
  return [](Execution& execution) {
    execution.SetResult(Value::Bool(false, kOpenChoice));
  };
}

Semantics PrepareObjectSize(const IntrinsicCall& call) {
  return [width = call.result->width](Execution& execution) {
    const bool wants_minimum = execution.operand(1).bits() != 0;
    execution.SetResult(Value::Integer(wants_minimum
                                           ? llvm::APInt::getZero(width)
                                           : llvm::APInt::getAllOnes(width),
                                       kOpenChoice));
  };
}

const RegisterSemantics kHintIntrinsics([](SemanticsTable& table) {
  table.Add(Assume);
  for (const char* name :
       {"ssa.copy", "expect", "expect.with.probability", "annotation",
        "ptr.annotation", "launder.invariant.group", "strip.invariant.group",
        "threadlocal.address", "arithmetic.fence"}) {
    AddIntrinsic(table, name, "A=A|aaaa", PrepareIdentity);
  }
  // Its result is only a handle for `invariant.end`.
  AddIntrinsic(table, "invariant.start", "p=p", PrepareIdentity);
  for (const char* name : {"donothing", "sideeffect", "fake.use", "prefetch",
                           "var.annotation", "invariant.end"}) {
    AddIntrinsic(table, name, "-=|aaaaa", PrepareNothing);
  }
  table.AddDeclaration<LLVM::NoAliasScopeDeclOp>();
  table.AddDeclaration<LLVM::DbgDeclareOp>();
  table.AddDeclaration<LLVM::DbgValueOp>();
  table.AddDeclaration<LLVM::DbgLabelOp>();
  for (const char* name : {"trap", "debugtrap", "ubsantrap"}) {
    AddIntrinsic(table, name, "-=|i", PrepareTrap);
  }
  AddIntrinsic(table, "is.constant", "i=a", PrepareIsConstant);
  AddIntrinsic(table, "objectsize", "i=piii", PrepareObjectSize);
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
