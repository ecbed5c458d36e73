#include "source/interpreter/dialects/llvm/program.h"

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "source/interpreter/dialects/llvm/library.h"
#include "source/interpreter/dialects/llvm/pointers.h"
#include "source/interpreter/dialects/llvm/symbols.h"
#include "source/interpreter/dialects/llvm/type_layout.h"
#include "source/interpreter/machine/semantics_table.h"

namespace morph::interpreter::llvm_dialect {
namespace {

namespace LLVM = mlir::LLVM;

struct Callback {
  mlir::Operation* function = nullptr;
  // At most one pointer.
  llvm::SmallVector<Value, 1> arguments;
};

struct ExitHandlers {
  // The last runs first.
  std::vector<Callback> pending;
};

void RunCallback(Machine& machine, Callback& callback) {
  auto function =
      llvm::dyn_cast_if_present<LLVM::LLVMFuncOp>(callback.function);
  if (!function || function.getNumArguments() != callback.arguments.size() ||
      !llvm::all_of(function.getArgumentTypes(),
                    llvm::IsaPred<LLVM::LLVMPointerType>)) {
    machine.Undefined(UndefinedKind::kInvalidCall,
                      "a constructor or exit handler of another type");
  } else if (function.isExternal()) {
    machine.Unsupported("@" + function.getName() +
                        " as a constructor or exit handler");
  } else {
    machine.CallNested(function, callback.arguments);
  }
}

// The functions that all `Op`s of the module list, by rising priority.
template <typename Op>
std::vector<Callback> ByPriority(Machine& machine, llvm::StringRef list) {
  std::multimap<int64_t, mlir::Operation*> entries;
  for (Op op : machine.module().getOps<Op>()) {
    for (const auto [name, priority] :
         llvm::zip(op->template getAttrOfType<mlir::ArrayAttr>(list),
                   op.getPriorities())) {
      entries.emplace(
          llvm::cast<mlir::IntegerAttr>(priority).getValue().getSExtValue(),
          machine.symbols().lookupSymbolIn(
              machine.module(), llvm::cast<mlir::SymbolRefAttr>(name)));
    }
  }
  std::vector<Callback> callbacks;
  for (mlir::Operation* function : llvm::make_second_range(entries)) {
    callbacks.push_back({.function = function});
  }
  return callbacks;
}

// An array of pointers to copies of `words`, and a null one.
Value MakeWordList(Machine& machine, const TypeLayout& pointer,
                   llvm::ArrayRef<std::string> words) {
  Memory& memory = machine.memory();
  const ObjectRef list =
      memory.Allocate(ObjectKind::kGlobal, (words.size() + 1) * pointer.size,
                      pointer.alignment);
  if (!list) return {};
  Memory::Fill(*list, 0, list->size, 0, 0);
  for (const auto [index, word] : llvm::enumerate(words)) {
    const ObjectRef text =
        memory.Allocate(ObjectKind::kGlobal, word.size() + 1, 1);
    if (!text) break;
    Memory::Fill(*text, 0, text->size, 0, 0);
    llvm::copy(word, text->bytes.begin());
    memory.WritePointer(*list, index * pointer.size, pointer.store_size,
                        PointerTo(machine, text, pointer.width));
  }
  return PointerTo(machine, list, pointer.width);
}

// `argc`, `argv` and perhaps an empty environment.
void SupplyArguments(Machine& machine, LLVM::LLVMFuncOp entry,
                     llvm::SmallVectorImpl<Value>& arguments) {
  const llvm::ArrayRef<mlir::Type> types = entry.getArgumentTypes();
  if (types.size() < 2 || types.size() > 3 || !types[0].isInteger(32) ||
      !llvm::all_of(types.drop_front(), llvm::IsaPred<LLVM::LLVMPointerType>)) {
    return;
  }
  const TypeLayout* pointer = LayoutOf(machine, types[1]);
  if (pointer == nullptr) {
    machine.Unsupported("this data layout");
    return;
  }
  std::vector<std::string> words = {entry.getName().str()};
  llvm::append_range(words, machine.options().program_arguments);
  arguments.push_back(Value::Bits(words.size(), 32));
  arguments.push_back(MakeWordList(machine, *pointer, words));
  if (types.size() == 3)
    arguments.push_back(MakeWordList(machine, *pointer, {}));
}

void StartProgram(Machine& machine, mlir::Operation* entry,
                  llvm::SmallVectorImpl<Value>& arguments) {
  auto function = llvm::dyn_cast<LLVM::LLVMFuncOp>(entry);
  if (!function) return;
  // Reads the data layout, and so sets the byte order before any access.
  IsBigEndian(machine);
  SupplyArguments(machine, function, arguments);
  machine.State<ExitHandlers>().pending =
      ByPriority<LLVM::GlobalDtorsOp>(machine, "dtors");
  for (Callback& constructor :
       ByPriority<LLVM::GlobalCtorsOp>(machine, "ctors")) {
    RunCallback(machine, constructor);
  }
}

// `in` holds the function, and for `__cxa_atexit` its argument.
void RegisterExitHandler(Execution& execution, llvm::ArrayRef<Value> in) {
  Machine& machine = execution.machine();
  std::vector<Callback>& pending = machine.State<ExitHandlers>().pending;
  if (!machine.Reserve(2 * std::ssize(pending) * int64_t{sizeof(Callback)})) {
    return;
  }
  Callback& callback = pending.emplace_back();
  callback.function = CodeAt(machine, in[0]);
  if (in.size() > 1) callback.arguments = {in[1]};
  ReturnInteger(execution, 0);
}

void ExitAtOnce(Execution& execution, llvm::ArrayRef<Value> in) {
  execution.machine().Exit(static_cast<int>(in[0].signed_bits()));
}

void ExitProgram(Execution& execution, llvm::ArrayRef<Value> in) {
  RunExitHandlers(execution.machine());
  ExitAtOnce(execution, in);
}

void AddAbort(SemanticsTable& table, llvm::StringRef name, const char* why) {
  AddLibraryFunction(table, name, "...",
                     [why](Execution& execution, llvm::ArrayRef<Value>) {
                       execution.machine().Abort(why);
                     });
}

const RegisterSemantics kLlvmProgram([](SemanticsTable& table) {
  table.AddStartup(StartProgram);
  table.AddDeclaration<LLVM::GlobalCtorsOp>();
  table.AddDeclaration<LLVM::GlobalDtorsOp>();
  AddLibraryFunction(table, "atexit", "p", RegisterExitHandler);
  AddLibraryFunction(table, "__cxa_atexit", "ppp", RegisterExitHandler);
  AddLibraryFunction(table, "exit", "i", ExitProgram);
  AddLibraryFunction(table, "_Exit", "i", ExitAtOnce);
  AddLibraryFunction(table, "_exit", "i", ExitAtOnce);
  AddAbort(table, "abort", "abort was called");
  AddAbort(table, "__assert_fail", "an assertion failed");
  AddAbort(table, "_ZSt9terminatev", "std::terminate was called");
});

}  // namespace

void RunExitHandlers(Machine& machine) {
  std::vector<Callback>& pending = machine.State<ExitHandlers>().pending;
  while (!pending.empty() && !machine.stopped()) {
    Callback callback = std::move(pending.back());
    pending.pop_back();
    RunCallback(machine, callback);
  }
}

}  // namespace morph::interpreter::llvm_dialect
