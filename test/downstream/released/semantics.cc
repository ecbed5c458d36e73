#include "source/api/semantics.h"

#include "examples/downstream/dialect.h"

namespace sat {
namespace {

namespace interpreter = morph::interpreter;

void Add(AddOp op, interpreter::Execution& execution) {
  const interpreter::Value& lhs = execution.Get(op.getLhs());
  const interpreter::Value& rhs = execution.Get(op.getRhs());
  // The flags carry poison, and whatever else makes a value uncertain.
  execution.SetResult(interpreter::Value::Integer(
      lhs.ToInteger().sadd_sat(rhs.ToInteger()),
      interpreter::Derived(lhs.flags() | rhs.flags())));
}

const interpreter::RegisterSemantics kSemantics(
    [](interpreter::SemanticsTable& table) { table.Add(Add); });

}  // namespace
}  // namespace sat
