// Each task runs to its end as soon as it is started, and a coroutine is
// resumed at once. That is one of the orders that the dependencies allow.

#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"

namespace morph::interpreter {
namespace {

// A token, a value or a group.
struct Promise {
  Value value;
  bool is_ready = false;
  bool is_error = false;
  int64_t members = 0;
};

struct Promises : std::deque<Promise> {};

Value NewPromise(Machine& machine, Promise promise) {
  Promises& promises = machine.State<Promises>();
  machine.Reserve(std::ssize(promises) * sizeof(Promise));
  promises.push_back(std::move(promise));
  return Value::Index(std::ssize(promises) - 1);
}

Promise& PromiseOf(Execution& execution, size_t operand) {
  Promises& promises = execution.machine().State<Promises>();
  const Value& handle = execution.operand(operand);
  if (!execution.machine().Observe(handle, UndefinedKind::kPoisonOperand) ||
      handle.bits() >= promises.size()) {
    execution.Undefined(UndefinedKind::kPoisonOperand);
    return promises.emplace_back();
  }
  return promises[handle.bits()];
}

const Promise& Await(Execution& execution, size_t operand) {
  const Promise& promise = PromiseOf(execution, operand);
  if (!promise.is_ready)
    execution.Unsupported("of something that only later code makes ready");
  return promise;
}

// Passes `values` on as promises that are kept, after a token if `results` has
// room for one.
void Keep(Execution& execution, llvm::ArrayRef<Value> values, size_t results) {
  for (size_t index = 0; index < results; ++index) {
    const bool is_token = index + values.size() < results;
    execution.SetResult(
        index,
        NewPromise(execution.machine(),
                   {.value = is_token ? Value()
                                      : values[index + values.size() - results],
                    .is_ready = true}));
  }
}

void Execute(Execution& execution) {
  mlir::Region& body = execution.op()->getRegion(0);
  llvm::SmallVector<Value, 4> arguments;
  for (size_t index = 0; index < execution.operand_count(); ++index)
    arguments.push_back(Await(execution, index).value);
  llvm::SmallVector<Value, 4> yielded;
  if (execution.RunRegion(
          body, llvm::ArrayRef(arguments).take_back(body.getNumArguments()),
          yielded)) {
    Keep(execution, yielded, execution.op()->getNumResults());
  }
}

void Call(Execution& execution) {
  Machine& machine = execution.machine();
  mlir::Operation* op = execution.op();
  mlir::Operation* callee = machine.symbols().lookupNearestSymbolFrom(
      op, op->getAttrOfType<mlir::FlatSymbolRefAttr>("callee"));
  if (!callee || callee->getRegion(0).empty()) {
    execution.Unsupported("of a function without a body");
    return;
  }
  llvm::SmallVector<Value, 4> arguments = execution.GetAll(op->getOperands());
  const std::vector<Value> returned = machine.CallNested(callee, arguments);
  if (!execution.stopped()) Keep(execution, returned, op->getNumResults());
}

void AwaitResult(Execution& execution) {
  const Promise& promise = Await(execution, 0);
  if (promise.is_error) execution.Unsupported("of an error");
  execution.SetResult(promise.value);
}

void AddToGroup(Execution& execution) {
  const bool is_error = Await(execution, 0).is_error;
  Promise& group = PromiseOf(execution, 1);
  group.is_error |= is_error;
  execution.SetResult(Value::Index(group.members++));
  group.is_ready = group.members >= group.value.signed_bits();
}

void CreateGroup(Execution& execution) {
  const int64_t size = execution.GetIndex(execution.op()->getOperand(0));
  execution.SetResult(
      NewPromise(execution.machine(),
                 {.value = Value::Index(size), .is_ready = size <= 0}));
}

void AddRuntime(SemanticsTable& table) {
  table.Add("async.runtime.create", [](Execution& execution) {
    execution.SetResult(NewPromise(execution.machine(), {}));
  });
  table.Add("async.runtime.create_group", CreateGroup);
  table.Add("async.runtime.add_to_group", AddToGroup);
  table.Add("async.runtime.set_available", [](Execution& execution) {
    PromiseOf(execution, 0).is_ready = true;
  });
  table.Add("async.runtime.set_error", [](Execution& execution) {
    PromiseOf(execution, 0) = {.is_ready = true, .is_error = true};
  });
  table.Add("async.runtime.is_error", [](Execution& execution) {
    execution.SetResult(Value::Bool(PromiseOf(execution, 0).is_error));
  });
  table.Add("async.runtime.store", [](Execution& execution) {
    PromiseOf(execution, 1).value = execution.operand(0);
  });
  table.Add("async.runtime.load", AwaitResult);
  for (const char* name :
       {"async.runtime.await", "async.runtime.await_and_resume"}) {
    table.Add(name, [](Execution& execution) { Await(execution, 0); });
  }
  table.Add("async.runtime.num_worker_threads",
            [](Execution& execution) { execution.SetResult(Value::Index(2)); });
  for (const char* name :
       {"async.runtime.add_ref", "async.runtime.drop_ref",
        "async.runtime.resume", "async.coro.id", "async.coro.begin",
        "async.coro.save", "async.coro.free", "async.coro.end"}) {
    table.AddDeclaration(name);
  }
  table.AddTranslated("async.coro.suspend",
                      [](mlir::Operation* op, Translator& translator) {
                        translator.EmitBranch(op->getSuccessor(1), {});
                      });
}

const RegisterSemantics kAsync([](SemanticsTable& table) {
  table.Add("async.execute", Execute);
  table.AddYield("async.yield");
  table.AddDeclaration("async.func");
  table.Add("async.call", Call);
  table.AddTranslated("async.return",
                      [](mlir::Operation* op, Translator& translator) {
                        translator.EmitReturn(op->getOperands());
                      });
  table.Add("async.await", AwaitResult);
  table.Add("async.await_all", AwaitResult);
  table.Add("async.create_group", CreateGroup);
  table.Add("async.add_to_group", AddToGroup);
  AddRuntime(table);
});

}  // namespace
}  // namespace morph::interpreter
