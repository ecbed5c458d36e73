#include "source/oracle/black_box.h"

#include <execinfo.h>
#include <sys/mman.h>

#include <array>
#include <csignal>

#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/FormatVariadic.h"
#include "source/oracle/crash_stack.h"

namespace morph {

struct BlackBox::Record {
  bool in_pipeline = false;
  std::array<char, 128> pass = {};
  int depth = 0;
  std::array<void*, 256> stack = {};
};

namespace {

BlackBox::Record* armed_record = nullptr;

void RecordStackAndDie(int number) {
  armed_record->depth =
      backtrace(armed_record->stack.data(), armed_record->stack.size());
  raise(number);
}

}  // namespace

BlackBox::BlackBox() {
  void* memory = mmap(nullptr, sizeof(Record), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) llvm::report_bad_alloc_error("mmap failed");
  record_ = new (memory) Record;
  // The first call loads the unwinder, which a signal handler must not do.
  backtrace(record_->stack.data(), 1);
}

BlackBox::~BlackBox() { munmap(record_, sizeof(Record)); }

void BlackBox::Arm() {
  armed_record = new (record_) Record;
  // The handler needs a stack of its own when the crash is a stack overflow.
  static std::array<char, 1 << 17> spare;
  const stack_t stack = {.ss_sp = spare.data(), .ss_size = spare.size()};
  sigaltstack(&stack, nullptr);
  struct sigaction action = {};
  action.sa_handler = RecordStackAndDie;
  action.sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
  for (const int number : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP}) {
    sigaction(number, &action, nullptr);
  }
}

Verdict BlackBox::Explain(const ChildResult& death) const {
  // The first frame is the handler.
  const size_t depth = std::min<size_t>(record_->depth, record_->stack.size());
  const auto frames = Symbolize(
      llvm::ArrayRef(record_->stack).take_front(depth).drop_front(depth > 0));
  record_->pass.back() = '\0';
  if (record_->in_pipeline) {
    return VerdictOnDeath(death, record_->pass.data(), frames);
  }
  Verdict verdict = VerdictOnDeath(death, "mlir-morph", frames);
  // Running a program on a slow machine may pass a limit, and is no fault.
  verdict.own_fault = verdict.kind == Verdict::Kind::kCrash;
  if (!verdict.own_fault) {
    verdict.signature = verdict.reason = "the program " + death.DescribeEnd();
  }
  verdict.kind = Verdict::Kind::kUnjudged;
  verdict.pass.clear();
  return verdict;
}

Verdict BlackBox::Unpack(const ChildResult& child) const {
  llvm::Expected<Verdict> verdict = llvm::json::parse<Verdict>(child.out);
  if (verdict) return std::move(*verdict);
  llvm::consumeError(verdict.takeError());
  return Explain(child);
}

std::string BlackBox::Pack(const Verdict& verdict) {
  return llvm::formatv("{0}", toJSON(verdict));
}

void BlackBox::NoteInPipeline(bool inside) {
  if (armed_record) armed_record->in_pipeline = inside;
  NotePass("");
}

void BlackBox::NotePass(llvm::StringRef name) {
  if (!armed_record) return;
  *llvm::copy(name.take_front(armed_record->pass.size() - 1),
              armed_record->pass.begin()) = '\0';
}

}  // namespace morph
