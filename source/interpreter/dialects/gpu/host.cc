// The device shares the host's memory, and each op has finished when the next
// begins, so tokens carry nothing.

#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "source/interpreter/dialects/gpu/grid.h"
#include "source/interpreter/machine/handlers.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/memref.h"

namespace morph::interpreter::gpu {
namespace {

namespace ir = mlir::gpu;

template <typename Op>
std::optional<Grid> GridOf(Op op, Execution& execution) {
  if (op.hasClusterSize()) execution.Unsupported("with clusters");
  const auto triple = [&](ir::KernelDim3 sizes) -> Triple {
    return {execution.GetIndex(sizes.x), execution.GetIndex(sizes.y),
            execution.GetIndex(sizes.z)};
  };
  const Grid grid = {triple(op.getGridSizeOperandValues()),
                     triple(op.getBlockSizeOperandValues())};
  return execution.stopped() ? std::nullopt : std::optional(grid);
}

void Launch(ir::LaunchOp op, Execution& execution) {
  const std::optional<Grid> grid = GridOf(op, execution);
  if (!grid) return;
  const TranslatedFunction& function = execution.machine().function();
  const TranslatedRegion& body = function.regions.find(&op.getBody())->second;
  const auto arguments = [](const Thread& thread) {
    llvm::SmallVector<Value> indices;
    for (const Triple& triple :
         {thread.block, thread.id, thread.grid.blocks, thread.grid.threads}) {
      for (const int64_t index : triple) indices.push_back(Value::Index(index));
    }
    return indices;
  };
  RunGrid(execution.machine(), *grid,
          {&function.code[body.start], body.arguments, arguments,
           op.getWorkgroupAttributions(), op.getPrivateAttributions()});
}

// From a launch to its kernel.
struct PendingLaunch : std::optional<Grid> {};

void LaunchFunction(ir::LaunchFuncOp op, Execution& execution) {
  Machine& machine = execution.machine();
  auto kernel = machine.symbols().lookupNearestSymbolFrom<ir::GPUFuncOp>(
      op, op.getKernel());
  if (!kernel) execution.Unsupported("of a kernel that is no gpu.func");
  const std::optional<Grid> grid = GridOf(op, execution);
  if (!grid) return;
  for (const auto& [known, actual] :
       {std::pair(kernel.getKnownGridSize(), grid->blocks),
        {kernel.getKnownBlockSize(), grid->threads}}) {
    if (known && !llvm::equal(*known, actual))
      execution.Undefined(UndefinedKind::kFalseAssumption,
                          "the kernel's known size");
  }
  llvm::SmallVector<Value, 4> arguments =
      execution.GetAll(op.getKernelOperands());
  arguments.resize(kernel.getBody().getNumArguments());
  machine.State<PendingLaunch>().emplace(*grid);
  machine.CallNested(kernel, arguments);
}

// It stands before a return, and that before the kernel's body.
const Instruction* RunKernel(Machine& machine, const Instruction& instruction,
                             Value* slots) {
  const std::optional<Grid> grid =
      std::exchange(machine.State<PendingLaunch>(), {});
  if (!grid) {
    machine.Unsupported("a call of a kernel");
    return nullptr;
  }
  auto kernel = llvm::cast<ir::GPUFuncOp>(instruction.op);
  const Slots& parameters = machine.function().arguments;
  llvm::SmallVector<Value> arguments;
  for (const Slot slot :
       llvm::ArrayRef(parameters)
           .take_front(kernel.getFunctionType().getNumInputs()))
    arguments.push_back(slots[slot]);
  RunGrid(
      machine, *grid,
      {&instruction + 2, parameters, [&](const Thread&) { return arguments; },
       kernel.getWorkgroupAttributions(), kernel.getPrivateAttributions()});
  return &instruction + 1;
}

void Function(ir::GPUFuncOp op, Translator& translator) {
  if (!op.isKernel()) return;
  translator.Emit(General<RunKernel>);
  translator.EmitReturn({});
}

void Return(ir::ReturnOp op, Translator& translator) {
  op.getParentOp().isKernel() ? EmitExit(translator)
                              : translator.EmitReturn(op.getOperands());
}

void Allocate(ir::AllocOp op, Execution& execution) {
  const mlir::MemRefType type = op.getType();
  execution.SetResult(
      AllocateMemRef(execution.machine(), ObjectKind::kHeap, type,
                     execution.GetMixed(type.getShape(), op.getDynamicSizes()),
                     execution.GetIndices(op.getSymbolOperands())));
}

void Deallocate(ir::DeallocOp op, Execution& execution) {
  execution.machine().memory().Free(
      *execution.Get(op.getMemref()).memref().object, ObjectKind::kHeap);
}

void Copy(ir::MemcpyOp op, Execution& execution) {
  CopyMemRef(execution.machine(), execution.Get(op.getSrc()).memref(),
             execution.Get(op.getDst()).memref());
}

void Fill(ir::MemsetOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const MemRef& target = execution.Get(op.getDst()).memref();
  machine.ForEachIndex(target.sizes, [&](llvm::ArrayRef<int64_t> at) {
    Store(machine, target, at, execution.Get(op.getValue()));
  });
}

const RegisterSemantics kGpuHost([](SemanticsTable& table) {
  table.Add(Launch);
  table.AddYield<ir::TerminatorOp>();
  table.Add(LaunchFunction);
  table.AddTranslated(Function);
  table.AddTranslated(Return);
  table.Add(Allocate);
  table.Add(Deallocate);
  table.Add(Copy);
  table.Add(Fill);
  for (const char* name :
       {"gpu.module", "gpu.wait", "gpu.host_register", "gpu.host_unregister"})
    table.AddDeclaration(name);
});

}  // namespace
}  // namespace morph::interpreter::gpu
