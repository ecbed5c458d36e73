// An lvalue, an array and a pointer are each an address.

#include "mlir/Dialect/EmitC/IR/EmitC.h"
#include "source/interpreter/dialects/common/pointer_access.h"
#include "source/interpreter/dialects/emitc/arithmetic_types.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"
#include "source/interpreter/values/shapes.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::emitc {
namespace {

namespace ir = mlir::emitc;

// What an lvalue or an array holds.
struct Contents {
  static std::optional<Contents> Of(mlir::Type type) {
    if (auto lvalue = llvm::dyn_cast<ir::LValueType>(type))
      type = lvalue.getValueType();
    auto array = llvm::dyn_cast<ir::ArrayType>(type);
    if (array) type = array.getElementType();
    const Shape shape = array ? Shape(array.getShape()) : Shape();
    if ((!llvm::isa<ir::PointerType>(type) && !Arithmetic::Of(type)) ||
        !llvm::isInt<32>(CountElements(shape).value_or(INT64_MAX))) {
      return std::nullopt;
    }
    return Contents{ScalarWidth(type), shape};
  }

  uint64_t size() const { return StorageSize(width) * *CountElements(shape); }

  unsigned width;
  Shape shape;
};

bool IsUnset(mlir::Attribute initial) {
  auto text = llvm::dyn_cast_if_present<ir::OpaqueAttr>(initial);
  return !initial || (text && text.getValue().empty());
}

void Initialize(Machine& machine, const Contents& contents,
                const Value& address, mlir::Attribute initial) {
  const Value value =
      initial ? MakeConstant(machine, initial) : Value::Bits(0, contents.width);
  machine.ForEachIndex(
      *CountElements(contents.shape), [&](llvm::ArrayRef<int64_t> at) {
        StoreScalar(
            machine, Advance(address, at[0], StorageSize(contents.width)),
            contents.width,
            at[0] < std::ssize(value.elements()) ? value.elements()[at[0]]
                                                 : value);
      });
}

void Constant(ir::ConstantOp op, Translator& translator) {
  if (llvm::isa<mlir::DenseIntOrFPElementsAttr>(op.getValue())) {
    return translator.EmitLazyConstant([op](Machine& machine) mutable {
      return MakeConstant(machine, op.getValue());
    });
  }
  if (!Arithmetic::Of(op.getType()))
    return translator.EmitUnsupported("of this type");
  translator.EmitLazyConstant([op](Machine& machine) mutable {
    const Value value = MakeConstant(machine, op.getValue());
    return ResizeInteger(value, ScalarWidth(op.getType()), Signedness::kSigned);
  });
}

Semantics Variable(ir::VariableOp op) {
  const std::optional<Contents> contents = Contents::Of(op.getType());
  if (!contents) return nullptr;
  return [contents = *contents, initial = op.getValue()](Execution& execution) {
    const Value address = NewLocal(execution.machine(), contents.size());
    if (!IsUnset(initial))
      Initialize(execution.machine(), contents, address, initial);
    execution.SetResult(address);
  };
}

// Without an initial value, it starts as zero.
void GetGlobal(ir::GetGlobalOp op, Execution& execution) {
  Machine& machine = execution.machine();
  auto global = machine.symbols().lookupNearestSymbolFrom<ir::GlobalOp>(
      op, op.getNameAttr());
  const std::optional<Contents> contents = Contents::Of(op.getType());
  if (!global || !contents || contents->width == 0 ||
      (global.getExternSpecifier() && !global.getInitialValue())) {
    execution.Unsupported("of this kind of global");
    return;
  }
  execution.SetResult(
      GlobalOf(machine, global, contents->size(), [&](const Value& address) {
        Initialize(machine, *contents, address, global.getInitialValueAttr());
        machine.memory().Find(address.provenance())->is_constant =
            global.getConstSpecifier();
      }));
}

Semantics LoadThrough(mlir::Operation* op) {
  const std::optional<Contents> contents =
      Contents::Of(op->getResult(0).getType());
  if (!contents) return nullptr;
  return [width = contents->width](Execution& execution) {
    execution.SetResult(
        LoadScalar(execution.machine(), execution.operand(0), width));
  };
}

Semantics Assign(ir::AssignOp op) {
  const std::optional<Contents> contents = Contents::Of(op.getVar().getType());
  if (!contents) return nullptr;
  return [width = contents->width](Execution& execution) {
    StoreScalar(execution.machine(), execution.operand(0), width,
                execution.operand(1));
  };
}

Semantics Subscript(ir::SubscriptOp op) {
  const std::optional<Contents> element = Contents::Of(op.getType());
  const std::optional<Contents> whole = Contents::Of(op.getValue().getType());
  if (!element || !whole ||
      !llvm::all_of(op.getIndices().getTypes(), [](mlir::Type type) {
        return Arithmetic::Of(type).has_value();
      })) {
    return nullptr;
  }
  return [op, size = element->size(),
          shape = whole->shape](Execution& execution) mutable {
    Shape indices;
    for (const mlir::Value index : op.getIndices()) {
      const Value wide =
          ResizeInteger(execution.Get(index), 64,
                        Arithmetic::Of(index.getType())->signedness());
      execution.machine().Observe(wide, UndefinedKind::kPoisonAddress);
      indices.push_back(wide.signed_bits());
    }
    if (!shape.empty() && !execution.machine().CheckIndices(shape, indices))
      return;
    execution.SetResult(
        Advance(execution.operand(0),
                shape.empty() ? indices[0] : Linearize(shape, indices), size));
  };
}

void KeepAddress(mlir::Operation* op, Translator& translator) {
  translator.EmitMoves(op->getResults(), op->getOperands());
}

void Apply(ir::ApplyOp op, Translator& translator) {
  if (op.getApplicableOperator() == "&") return KeepAddress(op, translator);
  translator.EmitSemantics(LoadThrough(op));
}

Semantics ConvertedForm(mlir::Operation* cast) {
  auto memref = llvm::dyn_cast<mlir::MemRefType>(cast->getOperand(0).getType());
  auto array = llvm::dyn_cast<ir::ArrayType>(cast->getResult(0).getType());
  if (memref && array && memref.getShape() == array.getShape())
    return MemRefToPointer(memref, ScalarWidth(array.getElementType()));
  memref = llvm::dyn_cast<mlir::MemRefType>(cast->getResult(0).getType());
  array = llvm::dyn_cast<ir::ArrayType>(cast->getOperand(0).getType());
  return memref && array
             ? PointerToMemRef(memref, ScalarWidth(array.getElementType()))
             : nullptr;
}

const RegisterSemantics kEmitCObjects([](SemanticsTable& table) {
  table.AddStandIn([](mlir::Type type) -> mlir::Type {
    return ir::isPointerWideType(type) ? mlir::IndexType::get(type.getContext())
                                       : nullptr;
  });
  table.AddConversion(ConvertedForm);
  table.AddTranslated(Constant);
  table.AddPrepared(Variable);
  table.AddDeclaration<ir::GlobalOp>();
  table.Add(GetGlobal);
  table.AddPrepared("emitc.load", LoadThrough);
  table.AddPrepared(Assign);
  table.AddPrepared(Subscript);
  table.AddTranslated("emitc.address_of", KeepAddress);
  table.AddTranslated("emitc.dereference", KeepAddress);
  table.AddTranslated(Apply);
});

}  // namespace
}  // namespace morph::interpreter::emitc
