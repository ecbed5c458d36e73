#include "source/compiler/crash_recorder.h"

#include <execinfo.h>

#include <array>
#include <csignal>

#include "source/compiler/crash_stack.h"
#include "source/support/trap_signal.h"

namespace morph {

struct CrashRecorder::Record {
  bool in_pipeline = false;
  std::array<char, 128> pass = {};
  int depth = 0;
  std::array<void*, 256> stack = {};
};

namespace {

CrashRecorder::Record* armed_record = nullptr;

void RecordStackAndDie(int number) {
  armed_record->depth =
      backtrace(armed_record->stack.data(), armed_record->stack.size());
  raise(number);
}

}  // namespace

CrashRecorder::CrashRecorder() : record_(MakeShared<Record>()) {
  // The first call loads the unwinder, which a signal handler must not do.
  backtrace(record_->stack.data(), 1);
}

CrashRecorder::~CrashRecorder() = default;

void CrashRecorder::Arm() {
  armed_record = new (record_.get()) Record;
  // The handler needs a stack of its own when the crash is a stack overflow.
  static std::array<char, 1 << 17> spare;
  const stack_t stack = {.ss_sp = spare.data(), .ss_size = spare.size()};
  sigaltstack(&stack, nullptr);
  struct sigaction action = {};
  action.sa_handler = RecordStackAndDie;
  action.sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
  for (const int number : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP}) {
    if (!IsTakenSignal(number)) sigaction(number, &action, nullptr);
  }
}

bool CrashRecorder::died_in_pipeline() const { return record_->in_pipeline; }

Compilation CrashRecorder::Explain(const ChildResult& death,
                                   bool thorough) const {
  // The first frame is the handler.
  const size_t depth = std::min<size_t>(record_->depth, record_->stack.size());
  const llvm::ArrayRef<void*> addresses =
      llvm::ArrayRef(record_->stack).take_front(depth).drop_front(depth > 0);
  record_->pass.back() = '\0';
  const char* pass = died_in_pipeline() ? record_->pass.data() : "mlir-morph";
  Compilation compilation = Died(death, pass, Symbolize(addresses));
  if (thorough) {
    // The signature stays the one that quick runs give.
    compilation.stack = Died(death, pass, SymbolizeFully(addresses)).stack;
    compilation.diagnostics = WithoutStackDump(death.err);
  }
  return compilation;
}

void CrashRecorder::NoteInPipeline(bool inside) {
  if (armed_record) armed_record->in_pipeline = inside;
  NotePass("");
}

void CrashRecorder::NotePass(llvm::StringRef name) {
  if (!armed_record) return;
  *llvm::copy(name.take_front(armed_record->pass.size() - 1),
              armed_record->pass.begin()) = '\0';
}

}  // namespace morph
