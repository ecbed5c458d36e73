#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/dialects/spirv/scalar_ops.h"
#include "source/interpreter/dialects/spirv/types.h"
#include "source/interpreter/translate/translator.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::spirv {
namespace {

mlir::Type ResultType(const Execution& execution) {
  return execution.op()->getResult(0).getType();
}

Value Composite(Execution& execution, size_t operand) {
  return Expanded(execution.machine(),
                  execution.op()->getOperand(operand).getType(),
                  execution.operand(operand));
}

Shape IntegersOf(mlir::Operation* op, llvm::StringRef name) {
  Shape numbers;
  for (const auto number : op->getAttrOfType<mlir::ArrayAttr>(name)
                               .getAsRange<mlir::IntegerAttr>()) {
    numbers.push_back(number.getValue().getSExtValue());
  }
  return numbers;
}

// An array gives the members one by one, and a dense attribute the scalars.
Value ConstantOf(Machine& machine, mlir::Type type, mlir::Attribute attribute) {
  if (auto members = llvm::dyn_cast<mlir::ArrayAttr>(attribute)) {
    if (members.size() != CountMembers(type))
      machine.Unsupported("a constant that does not match its type");
    return Tabulate(machine, CountMembers(type), [&](Indices at) {
      return ConstantOf(machine, MemberOf(type, at[0]), members[at[0]]);
    });
  }
  Value flat = MakeConstant(machine, attribute);
  if (flat.is_scalar()) return flat;
  llvm::ArrayRef<Value> left = flat.elements();
  return BuildValue(machine, type, [&](mlir::Type leaf) {
    return left.empty() ? MakePoison(machine, leaf) : left.consume_front();
  });
}

void Construct(Execution& execution) {
  const bool is_vector = llvm::isa<mlir::VectorType>(ResultType(execution));
  std::vector<Value> members;
  for (const Value& part : execution.GetAll(execution.op()->getOperands())) {
    llvm::append_range(
        members, is_vector && !part.is_scalar() ? part.elements() : In(part));
  }
  execution.SetResult(Value::Aggregate(std::move(members)));
}

// Within `whole`, which it expands on the way.
Value& MemberAt(Machine& machine, Value& whole, mlir::Type type, Indices path) {
  whole = Expanded(machine, type, whole);
  if (path.empty() || !machine.CheckIndices(whole.shape(), path.front()))
    return whole;
  return MemberAt(machine, whole.MutableElements()[path.front()],
                  MemberOf(type, path.front()), path.drop_front());
}

void Extract(Execution& execution) {
  Value whole = execution.operand(0);
  execution.SetResult(MemberAt(execution.machine(), whole,
                               execution.op()->getOperand(0).getType(),
                               IntegersOf(execution.op(), "indices")));
}

void Insert(Execution& execution) {
  Value whole = execution.operand(1);
  MemberAt(execution.machine(), whole, ResultType(execution),
           IntegersOf(execution.op(), "indices")) = execution.operand(0);
  execution.SetResult(std::move(whole));
}

void ExtractDynamic(Execution& execution) {
  execution.SetResult(
      ReadElement(execution.machine(), execution.operand(0),
                  execution.GetIndex(execution.op()->getOperand(1))));
}

void InsertDynamic(Execution& execution) {
  Value vector = execution.operand(0);
  WriteElement(execution.machine(), vector,
               execution.GetIndex(execution.op()->getOperand(2)),
               execution.operand(1));
  execution.SetResult(std::move(vector));
}

void Shuffle(Execution& execution) {
  Machine& machine = execution.machine();
  const Value both =
      Concatenated(machine, {execution.operand(0), execution.operand(1)}, 0);
  const Shape picks = IntegersOf(execution.op(), "components");
  execution.SetResult(Tabulate(machine, std::ssize(picks), [&](Indices at) {
    return picks[at[0]] == -1
               ? Value::Poison(ScalarWidth(ResultType(execution)))
               : ReadElement(machine, both, picks[at[0]]);
  }));
}

// A matrix is an aggregate of columns.
Value Transposed(Machine& machine, const Value& matrix) {
  if (machine.stopped()) return {};
  return Tabulate(machine, matrix.elements().front().shape(), [&](Indices row) {
    return Tabulate(machine, matrix.shape(), [&](Indices column) {
      return matrix.elements()[column[0]].elements()[row[0]];
    });
  });
}

Value EachMember(Machine& machine, const Value& composite,
                 llvm::function_ref<Value(const Value&)> function) {
  return Tabulate(machine, composite.shape(), [&](Indices at) {
    return function(composite.elements()[at[0]]);
  });
}

FloatMode ModeOfResult(const Execution& execution) {
  return FloatMode::Of(MemberOf(ResultType(execution), 0));
}

Value VectorTimesMatrix(Execution& execution, const Value& vector,
                        const Value& matrix) {
  return EachMember(execution.machine(), matrix, [&](const Value& column) {
    return Dot(execution.machine(), ModeOfResult(execution), vector.elements(),
               column.elements());
  });
}

void MatrixTimesMatrix(Execution& execution) {
  const Value rows = Transposed(execution.machine(), Composite(execution, 0));
  execution.SetResult(EachMember(
      execution.machine(), Composite(execution, 1), [&](const Value& column) {
        return VectorTimesMatrix(execution, column, rows);
      }));
}

void MatrixTimesScalar(Execution& execution) {
  Machine& machine = execution.machine();
  execution.SetResult(
      EachMember(machine, Composite(execution, 0), [&](const Value& column) {
        return EachMember(machine, column, [&](const Value& element) {
          return ApplyFloat(machine, FloatOp::kMul, ModeOfResult(execution),
                            element, execution.operand(1));
        });
      }));
}

void Choose(Execution& execution) {
  const Value& condition = execution.operand(0);
  if (condition.is_scalar())
    return execution.SetResult(
        Select(condition, Composite(execution, 1), Composite(execution, 2)));
  execution.SetResult(
      Tabulate(execution.machine(), condition.shape(), [&](Indices at) {
        const auto component = [&](size_t operand) {
          return ReadElement(execution.machine(), execution.operand(operand),
                             at);
        };
        return Select(component(0), component(1), component(2));
      }));
}

// Its default, since nothing specialises a program here.
void ReferToSpecializationConstant(Execution& execution) {
  mlir::Operation* constant =
      execution.machine().symbols().lookupNearestSymbolFrom(
          execution.op(),
          execution.op()->getAttrOfType<mlir::FlatSymbolRefAttr>("spec_const"));
  if (!constant || !constant->hasAttr("default_value")) {
    execution.Unsupported("of a composite");
    return;
  }
  execution.SetResult(
      MakeConstant(execution.machine(), constant->getAttr("default_value")));
}

const RegisterSemantics kSpirvComposites([](SemanticsTable& table) {
  const auto add = [&](llvm::StringRef name, void (*run)(Execution&)) {
    table.AddPrepared(name, [run](mlir::Operation* op) -> Semantics {
      const auto is_known = [](mlir::Type type) {
        return SizeOf(type).has_value();
      };
      return llvm::all_of(op->getOperandTypes(), is_known) &&
                     llvm::all_of(op->getResultTypes(), is_known)
                 ? run
                 : nullptr;
    });
  };
  table.AddTranslated(
      "spirv.Constant", [](mlir::Operation* op, Translator& translator) {
        const mlir::Type type = op->getResult(0).getType();
        if (!SizeOf(type)) return translator.EmitUnsupported("of this type");
        translator.EmitLazyConstant(
            [type, value = op->getAttr("value")](Machine& machine) {
              return ConstantOf(machine, type, value);
            });
      });
  table.AddDeclaration("spirv.SpecConstant");
  add("spirv.mlir.referenceof", ReferToSpecializationConstant);
  add("spirv.Undef", [](Execution& execution) {
    execution.SetResult(
        Expanded(execution.machine(), ResultType(execution), Value()));
  });
  add("spirv.Select", Choose);
  add("spirv.CompositeConstruct", Construct);
  add("spirv.CompositeExtract", Extract);
  add("spirv.CompositeInsert", Insert);
  add("spirv.VectorExtractDynamic", ExtractDynamic);
  add("spirv.VectorInsertDynamic", InsertDynamic);
  add("spirv.VectorShuffle", Shuffle);
  add("spirv.MatrixTimesMatrix", MatrixTimesMatrix);
  add("spirv.MatrixTimesScalar", MatrixTimesScalar);
  add("spirv.Transpose", [](Execution& execution) {
    execution.SetResult(
        Transposed(execution.machine(), Composite(execution, 0)));
  });
  add("spirv.VectorTimesMatrix", [](Execution& execution) {
    execution.SetResult(VectorTimesMatrix(execution, execution.operand(0),
                                          Composite(execution, 1)));
  });
  add("spirv.MatrixTimesVector", [](Execution& execution) {
    execution.SetResult(VectorTimesMatrix(
        execution, execution.operand(1),
        Transposed(execution.machine(), Composite(execution, 0))));
  });
});

}  // namespace
}  // namespace morph::interpreter::spirv
