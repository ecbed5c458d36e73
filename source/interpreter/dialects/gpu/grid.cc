#include "source/interpreter/dialects/gpu/grid.h"

#include "source/interpreter/machine/handlers.h"
#include "source/interpreter/values/memref.h"
#include "source/interpreter/values/shapes.h"

namespace morph::interpreter::gpu {

namespace {

struct Task {
  Thread thread;
  const Instruction* next = nullptr;
  // The meeting that it waits at, or null.
  const Instruction* waits_at = nullptr;
  bool has_ended = false;
  Value offer;
  // While it waits.
  std::vector<Value> slots;
  std::vector<ObjectRef> stack;
};

struct Running {
  Task* task = nullptr;
  int nested_runs = 0;
  const Value* slots = nullptr;
};

Meeting MeetingOf(const Instruction& instruction) {
  return static_cast<Meeting>(instruction.immediate);
}

Triple Delinearize(int64_t position, const Triple& sizes) {
  return {position % sizes[0], position / sizes[0] % sizes[1],
          position / sizes[0] / sizes[1]};
}

const Instruction* Meet(Machine& machine, const Instruction& instruction,
                        Value* slots) {
  const Running& running = machine.State<Running>();
  // Only the kernel's own frame can be put aside.
  if (!running.task || running.nested_runs != machine.nested_runs() ||
      running.slots != slots) {
    machine.Unsupported(instruction.op->getName().getStringRef() +
                        " outside the kernel's own control flow");
    return nullptr;
  }
  running.task->waits_at = &instruction;
  if (instruction.op->getNumOperands() > 0)
    running.task->offer = slots[instruction.operands[0]];
  return nullptr;
}

const Instruction* Leave(Machine&, const Instruction&, Value*) {
  return nullptr;
}

class Workgroup {
 public:
  Workgroup(Machine& machine, const Grid& grid, const Kernel& kernel,
            const Triple& block, int64_t size)
      : machine_(machine),
        kernel_(kernel),
        slots_(machine.slots(), machine.function().slot_count),
        tasks_(size) {
    for (auto [rank, task] : llvm::enumerate(tasks_)) {
      task.thread = {grid, block, Delinearize(rank, grid.threads),
                     static_cast<int64_t>(rank)};
    }
  }

  void Run() {
    const size_t mark = machine_.StackMark();
    shared_ = Allocate(kernel_.workgroup_memory);
    do {
      machine_.memory().BeginParallelLoop(/*race_is_undefined=*/true);
      do {
        for (Task& task : tasks_) {
          if (!task.has_ended && !task.waits_at && !machine_.stopped())
            Resume(task);
        }
      } while (!machine_.stopped() &&
               (JoinSubgroups() || JoinAll(Meeting::kWorkgroup)));
      machine_.memory().EndParallelLoop();
    } while (!machine_.stopped() && JoinAll(Meeting::kBarrier));
    machine_.ReleaseStack(mark);
  }

 private:
  llvm::SmallVector<Value> Allocate(mlir::ValueRange attributions) {
    llvm::SmallVector<Value> buffers;
    for (const mlir::Value attribution : attributions) {
      auto type = llvm::dyn_cast<mlir::MemRefType>(attribution.getType());
      if (!type || !type.hasStaticShape() || !type.getLayout().isIdentity()) {
        machine_.Unsupported("a kernel's memory that is not a plain memref");
        return {};
      }
      buffers.push_back(
          AllocateMemRef(machine_, ObjectKind::kStack, type, type.getShape()));
    }
    return buffers;
  }

  void Resume(Task& task) {
    const size_t mark = machine_.StackMark();
    machine_.memory().ResumeParallelIteration(task.thread.rank);
    if (task.next) {
      llvm::move(task.slots, slots_.begin());
      machine_.AttachStack(std::move(task.stack));
    } else {
      llvm::SmallVector<Value> arguments = kernel_.arguments(task.thread);
      arguments.append(shared_);
      arguments.append(Allocate(kernel_.private_memory));
      for (auto [slot, argument] : llvm::zip(kernel_.parameters, arguments))
        slots_[slot] = std::move(argument);
    }
    machine_.State<Running>() = {&task, machine_.nested_runs() + 1,
                                 slots_.data()};
    machine_.RunNested(task.next ? task.next : kernel_.start);
    machine_.State<Running>() = {};
    task.has_ended = !task.waits_at;
    if (task.has_ended) return machine_.ReleaseStack(mark);
    if (!machine_.Charge(std::ssize(slots_) / 8) ||
        !machine_.Reserve(tasks_.size() * slots_.size() * sizeof(Value)))
      return;
    task.slots = slots_.vec();
    task.stack = machine_.DetachStack(mark);
  }

  static void Join(llvm::MutableArrayRef<Task> scope,
                   const Instruction* meeting) {
    const auto offers = std::make_shared<Offers>();
    for (Task& task : scope) {
      offers->push_back(task.waits_at == meeting ? std::optional(task.offer)
                                                 : std::nullopt);
      if (task.waits_at != meeting) continue;
      task.thread.offers = offers;
      task.waits_at = nullptr;
      task.next = meeting + 1;
    }
  }

  // The earliest meeting goes first, so that lanes converge again after a
  // branch.
  bool JoinSubgroups() {
    bool joined = false;
    for (llvm::MutableArrayRef<Task> rest = tasks_; !rest.empty();) {
      const llvm::MutableArrayRef<Task> lanes = rest.take_front(kSubgroupSize);
      rest = rest.drop_front(lanes.size());
      const Instruction* earliest = nullptr;
      for (const Task& task : lanes) {
        if (task.waits_at && MeetingOf(*task.waits_at) == Meeting::kSubgroup &&
            (!earliest || task.waits_at < earliest)) {
          earliest = task.waits_at;
        }
      }
      if (earliest) Join(lanes, earliest);
      joined |= earliest != nullptr;
    }
    return joined;
  }

  bool JoinAll(Meeting kind) {
    const auto waiting = llvm::find_if(tasks_, [&](const Task& task) {
      return task.waits_at && MeetingOf(*task.waits_at) == kind;
    });
    if (waiting == tasks_.end()) return false;
    const Instruction* meeting = waiting->waits_at;
    if (!llvm::all_of(tasks_, [&](const Task& task) {
          return task.waits_at == meeting;
        })) {
      return machine_.Undefined(UndefinedKind::kFalseAssumption,
                                "only some threads of a block reach " +
                                    meeting->op->getName().getStringRef());
    }
    Join(tasks_, meeting);
    return true;
  }

  Machine& machine_;
  const Kernel& kernel_;
  llvm::MutableArrayRef<Value> slots_;
  std::vector<Task> tasks_;
  llvm::SmallVector<Value> shared_;
};

}  // namespace

const Thread* RunningThread(Execution& execution) {
  const Task* task = execution.machine().State<Running>().task;
  if (!task) execution.Unsupported("outside a kernel");
  return task ? &task->thread : nullptr;
}

void RunGrid(Machine& machine, const Grid& grid, const Kernel& kernel) {
  if (machine.State<Running>().task)
    machine.Unsupported("a launch from a kernel");
  if (std::min(std::ranges::min(grid.blocks), std::ranges::min(grid.threads)) <=
      0)
    return;
  const int64_t size =
      std::min<int64_t>(CountElements(grid.threads).value_or(INT64_MAX),
                        INT64_MAX / sizeof(Task));
  if (!machine.Reserve(size * sizeof(Task))) return;
  machine.memory().BeginParallelLoop(/*race_is_undefined=*/true);
  machine.ForEachIndex(CountElements(grid.blocks).value_or(INT64_MAX),
                       [&](llvm::ArrayRef<int64_t> block) {
                         machine.memory().NextParallelIteration();
                         if (machine.Charge(size))
                           Workgroup(machine, grid, kernel,
                                     Delinearize(block[0], grid.blocks), size)
                               .Run();
                       });
  machine.memory().EndParallelLoop();
}

void EmitMeeting(Translator& translator, Meeting meeting) {
  mlir::Operation* op = translator.op();
  const Slot offer =
      op->getNumOperands() > 0 ? translator.SlotOf(op->getOperand(0)) : 0;
  Instruction& instruction = translator.Emit(General<Meet>);
  instruction.immediate = static_cast<uint64_t>(meeting);
  instruction.operands[0] = offer;
}

void EmitExit(Translator& translator) { translator.Emit(General<Leave>); }

}  // namespace morph::interpreter::gpu
