#ifndef SOURCE_INTERPRETER_MACHINE_SEMANTICS_TABLE_H_
#define SOURCE_INTERPRETER_MACHINE_SEMANTICS_TABLE_H_

#include <functional>
#include <source_location>
#include <string>
#include <utility>
#include <vector>

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/StringSet.h"
#include "mlir/IR/Operation.h"
#include "mlir/IR/ValueRange.h"
#include "source/interpreter/machine/execution.h"
#include "source/interpreter/machine/instruction.h"

namespace morph::interpreter {

class Translator;

// Emits the instructions of an op; see translator.h.
using Translation = std::function<void(mlir::Operation*, Translator&)>;

// The semantics of a function that the module only declares. `arguments` are
// operands of the call, whose number and types it must check.
using LibraryFunction =
    std::function<void(Execution&, mlir::ValueRange arguments)>;

// Runs before the entry function, and may supply its arguments.
using Startup = std::function<void(Machine&, mlir::Operation* entry,
                                   llvm::SmallVectorImpl<Value>& arguments)>;

// The meaning of every op and library function. A file adds to it with a
// `RegisterSemantics` object, and needs only to be linked:
//
//   void Rank(tensor::RankOp op, Execution& execution) {
//     execution.SetResult(
//         Value::Index(execution.Get(op.getTensor()).shape().size()));
//   }
//   const RegisterSemantics kSemantics([](SemanticsTable& table) {
//     table.Add(Rank);
//   });
//
// The three ways to add an op take a function, or a lambda if the op is named:
// `table.Add<tensor::RankOp>([](tensor::RankOp, Execution&) {...})`.
class SemanticsTable {
 public:
  // Built on first use.
  static const SemanticsTable& Get();

  // `run(op, execution)` is called each time the op runs.
  template <typename Op, typename Run>
  void Add(Run run) {
    AddPrepared<Op>([run](Op op) -> Semantics {
      return [run, op](Execution& execution) { run(op, execution); };
    });
  }
  template <typename Op>
  void Add(void (*run)(Op, Execution&)) {
    Add<Op, decltype(run)>(run);
  }

  void Add(llvm::StringRef name, Semantics run);

  // `prepare(op)` is called once, when the op's function is translated, and
  // returns its `Semantics`, or null if this form of the op has none.
  template <typename Op, typename Prepare>
  void AddPrepared(Prepare prepare) {
    AddPrepared(Op::getOperationName(), [prepare](mlir::Operation* op) {
      return Semantics(prepare(llvm::cast<Op>(op)));
    });
  }
  template <typename Op>
  void AddPrepared(Semantics (*prepare)(Op)) {
    AddPrepared<Op, decltype(prepare)>(prepare);
  }
  void AddPrepared(llvm::StringRef name,
                   std::function<Semantics(mlir::Operation*)> prepare);

  // `translate(op, translator)` emits instructions: for control flow and fast
  // paths. For a function op, it emits what runs before the body.
  template <typename Op, typename Translate>
  void AddTranslated(Translate translate) {
    AddTranslated(Op::getOperationName(),
                  [translate](mlir::Operation* op, Translator& translator) {
                    translate(llvm::cast<Op>(op), translator);
                  });
  }
  template <typename Op>
  void AddTranslated(void (*translate)(Op, Translator&)) {
    AddTranslated<Op, decltype(translate)>(translate);
  }
  void AddTranslated(llvm::StringRef name, Translation translate);

  // Gives semantics to every op that implements `Interface` and has none of its
  // own. `prepare` is as for `AddPrepared`.
  template <typename Interface>
  void AddInterface(Semantics (*prepare)(Interface)) {
    interfaces_.emplace_back(Interface::getInterfaceID(),
                             Prepared([prepare](mlir::Operation* op) {
                               return prepare(llvm::cast<Interface>(op));
                             }));
  }

  // A terminator that hands its operands to the op that owns the region.
  template <typename Op>
  void AddYield() {
    AddYield(Op::getOperationName());
  }
  void AddYield(llvm::StringRef name);

  // An op that never runs itself, but which other ops' semantics interpret,
  // such as a global.
  template <typename Op>
  void AddDeclaration() {
    AddDeclaration(Op::getOperationName());
  }
  void AddDeclaration(llvm::StringRef name);

  // For scalar types of a dialect: `stand_in(type)` is the builtin one whose
  // values they have, or null.
  void AddStandIn(mlir::Type (*stand_in)(mlir::Type)) {
    stand_ins_.push_back(stand_in);
  }

  // `prepare(cast)` is the meaning of a `builtin.unrealized_conversion_cast` of
  // one value between a type and its converted form, or null.
  void AddConversion(Semantics (*prepare)(mlir::Operation*)) {
    conversions_.push_back(prepare);
  }

  void AddFunction(llvm::StringRef name, LibraryFunction function);
  void AddStartup(Startup startup) { startups_.push_back(std::move(startup)); }

  // Null if there is none.
  const Translation* Find(mlir::OperationName name) const;
  const LibraryFunction* FindFunction(llvm::StringRef name) const;
  Semantics FindConversion(mlir::Operation* cast) const;
  // `type` itself if there is none.
  mlir::Type StandInFor(mlir::Type type) const;
  std::vector<std::string> FunctionNames() const;
  llvm::ArrayRef<Startup> startups() const { return startups_; }

 private:
  static Translation Prepared(
      std::function<Semantics(mlir::Operation*)> prepare);

  llvm::StringMap<Translation> ops_;
  llvm::StringSet<> replaced_ops_;
  std::vector<std::pair<mlir::TypeID, Translation>> interfaces_;
  llvm::StringMap<LibraryFunction> functions_;
  std::vector<Startup> startups_;
  std::vector<mlir::Type (*)(mlir::Type)> stand_ins_;
  std::vector<Semantics (*)(mlir::Operation*)> conversions_;
};

// Define one at namespace scope. `add` runs when the table is built. What
// a downstream project registers for an op replaces the built-in semantics.
class RegisterSemantics {
 public:
  explicit RegisterSemantics(
      void (*add)(SemanticsTable&),
      std::source_location where = std::source_location::current()) noexcept;

 private:
  friend class SemanticsTable;

  void (*add_)(SemanticsTable&);
  bool is_built_in_;
  const RegisterSemantics* next_;
};

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_MACHINE_SEMANTICS_TABLE_H_
