// A shape is a list of indices, a size an index, and a witness a boolean. An
// error is poison.

#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"
#include "source/interpreter/values/integer_ops.h"
#include "source/interpreter/values/shapes.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

bool IsSize(mlir::Type type) {
  return type.getAbstractType().getName() == "shape.size";
}

// Nothing for an error.
std::optional<Shape> ExtentsOf(Machine& machine, const Value& shape) {
  machine.TaintControl(shape.DeepFlags());
  if ((shape.DeepFlags() & kPoison) != 0) return std::nullopt;
  Shape extents;
  for (const Value& extent : shape.elements())
    extents.push_back(extent.signed_bits());
  // A negative extent stands for an unknown one, which no run has.
  if (llvm::any_of(extents, [](int64_t extent) { return extent < 0; }))
    machine.Unsupported("a shape with a negative extent");
  return extents;
}

void SetErrors(Execution& execution) {
  execution.machine().NoteMayBeUndefined();
  for (const auto [index, type] :
       llvm::enumerate(execution.op()->getResultTypes())) {
    execution.SetResult(index, MakePoison(execution.machine(), type));
  }
}

// `compute` gets the extents of every operand, and gives nothing for an error.
using Shapes = llvm::ArrayRef<Shape>;
void AddOnShapes(
    SemanticsTable& table, llvm::StringRef name,
    std::function<std::optional<Value>(Execution&, Shapes)> compute) {
  table.Add(name, [compute = std::move(compute)](Execution& execution) {
    llvm::SmallVector<Shape, 2> shapes;
    for (const Value& operand :
         execution.GetAll(execution.op()->getOperands())) {
      std::optional<Shape> extents = ExtentsOf(execution.machine(), operand);
      if (!extents) return SetErrors(execution);
      shapes.push_back(*std::move(extents));
    }
    const std::optional<Value> result =
        shapes.empty() ? std::nullopt : compute(execution, shapes);
    result ? execution.SetResult(*result) : SetErrors(execution);
  });
}

std::optional<Shape> Broadcast(Shapes shapes) {
  Shape result;
  for (const Shape& shape : shapes) {
    if (shape.size() > result.size())
      result.insert(result.begin(), shape.size() - result.size(), 1);
    for (auto [extent, other] :
         llvm::zip(llvm::reverse(result), llvm::reverse(shape))) {
      if (extent != other && extent != 1 && other != 1) return std::nullopt;
      if (extent == 1) extent = other;
    }
  }
  return result;
}

// A compiler may drop a constraint, so a program must not fail one.
Value Witness(Execution& execution, bool holds) {
  if (!holds)
    execution.Undefined(UndefinedKind::kFalseAssumption,
                        "a shape constraint fails");
  return Value::Bool(holds);
}

void AddArithmetic(SemanticsTable& table, llvm::StringRef name,
                   IntegerOp kind) {
  table.Add(name, [kind](Execution& execution) {
    Machine& machine = execution.machine();
    const Value& lhs = execution.operand(0);
    const Value& rhs = execution.operand(1);
    if (lhs.kind() == Value::Kind::kElements && lhs.shape() == rhs.shape()) {
      return execution.SetResult(
          Tabulate(machine, lhs.shape(), [&](Indices at) {
            return ApplyInteger(machine, kind, ReadElement(machine, lhs, at),
                                ReadElement(machine, rhs, at));
          }));
    }
    if (!lhs.is_scalar() || !rhs.is_scalar() ||
        (IsSize(execution.op()->getResult(0).getType()) &&
         std::min(lhs.signed_bits(), rhs.signed_bits()) < 0)) {
      return SetErrors(execution);
    }
    execution.SetResult(ApplyInteger(machine, kind, lhs, rhs));
  });
}

void SetExtent(Execution& execution, const Value& shape) {
  const int64_t dim = execution.GetIndex(execution.op()->getOperand(1));
  if (dim < 0 || dim >= std::ssize(shape.elements()))
    return SetErrors(execution);
  execution.SetResult(shape.elements()[dim]);
}

void SplitAt(Execution& execution) {
  const std::optional<Shape> whole =
      ExtentsOf(execution.machine(), execution.operand(0));
  const int64_t index = execution.GetIndex(execution.op()->getOperand(1));
  if (!whole || index < -std::ssize(*whole) || index > std::ssize(*whole))
    return SetErrors(execution);
  const size_t head = index < 0 ? index + whole->size() : index;
  execution.SetResult(0, IndexList(Indices(*whole).take_front(head)));
  execution.SetResult(1, IndexList(Indices(*whole).drop_front(head)));
}

void Reduce(Execution& execution) {
  const std::optional<Shape> extents =
      ExtentsOf(execution.machine(), execution.operand(0));
  if (!extents) return SetErrors(execution);
  llvm::SmallVector<Value, 4> carried =
      execution.GetAll(execution.op()->getOperands().drop_front());
  for (const auto [dim, extent] : llvm::enumerate(*extents)) {
    llvm::SmallVector<Value, 4> arguments = {Value::Index(dim),
                                             Value::Index(extent)};
    arguments.append(carried);
    if (!execution.RunRegion(execution.op()->getRegion(0), arguments, carried))
      return;
  }
  for (const auto [index, value] : llvm::enumerate(carried))
    execution.SetResult(index, value);
}

void Assuming(mlir::Operation* op, Translator& translator) {
  translator.EmitSemantics(
      [](Execution& execution) {
        Witness(execution, execution.operand(0).bits() != 0);
      },
      translator.SlotOf(op->getOperand(0)), {});
  translator.EmitRegion(op->getRegion(0));
}

void AddShapeFunctions(SemanticsTable& table) {
  using Result = std::optional<Value>;
  AddOnShapes(table, "shape.broadcast", [](Execution&, Shapes in) {
    const std::optional<Shape> result = Broadcast(in);
    return result ? IndexList(*result) : Result();
  });
  AddOnShapes(table, "shape.concat", [](Execution&, Shapes in) {
    return IndexList(
        llvm::to_vector(llvm::concat<const int64_t>(in[0], in[1])));
  });
  AddOnShapes(table, "shape.any", [](Execution&, Shapes in) {
    return llvm::all_equal(in) ? IndexList(in[0]) : Result();
  });
  AddOnShapes(table, "shape.rank", [](Execution&, Shapes in) {
    return Value::Index(std::ssize(in[0]));
  });
  AddOnShapes(table, "shape.num_elements", [](Execution&, Shapes in) {
    const std::optional<int64_t> count = CountElements(in[0]);
    return count ? Value::Index(*count) : Result();
  });
  for (const char* name :
       {"shape.from_extent_tensor", "shape.to_extent_tensor"}) {
    AddOnShapes(table, name,
                [](Execution&, Shapes in) { return IndexList(in[0]); });
  }
  AddOnShapes(table, "shape.shape_eq", [](Execution&, Shapes in) {
    return Value::Bool(llvm::all_equal(in));
  });
  AddOnShapes(table, "shape.is_broadcastable", [](Execution&, Shapes in) {
    return Value::Bool(Broadcast(in).has_value());
  });
  AddOnShapes(table, "shape.cstr_eq", [](Execution& execution, Shapes in) {
    return Witness(execution, llvm::all_equal(in));
  });
  AddOnShapes(table, "shape.cstr_broadcastable",
              [](Execution& execution, Shapes in) {
                return Witness(execution, Broadcast(in).has_value());
              });
}

const RegisterSemantics kShape([](SemanticsTable& table) {
  table.AddStandIn([](mlir::Type type) -> mlir::Type {
    return IsSize(type) ? mlir::IndexType::get(type.getContext()) : nullptr;
  });
  AddShapeFunctions(table);
  AddArithmetic(table, "shape.add", IntegerOp::kAdd);
  AddArithmetic(table, "shape.mul", IntegerOp::kMul);
  AddArithmetic(table, "shape.div", IntegerOp::kFloorDivS);
  AddArithmetic(table, "shape.max", IntegerOp::kMaxS);
  AddArithmetic(table, "shape.min", IntegerOp::kMinS);
  for (const auto& [name, attribute] : {std::pair("shape.const_shape", "shape"),
                                        {"shape.const_size", "value"},
                                        {"shape.const_witness", "passing"}}) {
    table.AddTranslated(
        name, [attribute](mlir::Operation* op, Translator& translator) {
          translator.EmitLazyConstant(
              [value = op->getAttr(attribute)](Machine& machine) {
                return MakeConstant(machine, value);
              });
        });
  }
  for (const char* name : {"shape.index_to_size", "shape.size_to_index"}) {
    table.Add(name, [](Execution& execution) {
      execution.operand(0).signed_bits() < 0
          ? SetErrors(execution)
          : execution.SetResult(execution.operand(0));
    });
  }
  table.Add("shape.meet", [](Execution& execution) {
    const Value& lhs = execution.operand(0);
    const Value& rhs = execution.operand(1);
    const bool agree = ExtentsOf(execution.machine(), lhs) ==
                           ExtentsOf(execution.machine(), rhs) &&
                       lhs.kind() == rhs.kind() && lhs.bits() == rhs.bits();
    agree ? execution.SetResult(lhs) : SetErrors(execution);
  });
  table.Add("shape.from_extents", [](Execution& execution) {
    execution.SetResult(Value::Aggregate(
        llvm::ArrayRef<Value>(execution.GetAll(execution.op()->getOperands()))
            .vec()));
  });
  table.Add("shape.shape_of", [](Execution& execution) {
    execution.operand(0).is_boxed()
        ? execution.SetResult(IndexList(execution.operand(0).shape()))
        : SetErrors(execution);
  });
  table.Add("shape.dim", [](Execution& execution) {
    SetExtent(execution, IndexList(execution.operand(0).shape()));
  });
  table.Add("shape.get_extent", [](Execution& execution) {
    SetExtent(execution, execution.operand(0));
  });
  table.Add("shape.split_at", SplitAt);
  table.Add("shape.reduce", Reduce);
  table.AddYield("shape.yield");
  table.Add("shape.cstr_require", [](Execution& execution) {
    execution.SetResult(Witness(
        execution, execution.GetIndex(execution.op()->getOperand(0)) != 0));
  });
  table.Add("shape.assuming_all", [](Execution& execution) {
    execution.SetResult(Value::Bool(
        llvm::all_of(execution.GetAll(execution.op()->getOperands()),
                     std::mem_fn(&Value::bits))));
  });
  table.AddTranslated("shape.assuming", Assuming);
  table.AddYield("shape.assuming_yield");
});

}  // namespace
}  // namespace morph::interpreter
