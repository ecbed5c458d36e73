#ifndef SOURCE_COMPILER_CRASH_RECORDER_H_
#define SOURCE_COMPILER_CRASH_RECORDER_H_

#include "llvm/ADT/StringRef.h"
#include "source/compiler/compilation.h"
#include "source/process/child.h"
#include "source/process/shared_memory.h"

namespace morph {

// Stands for a pass in a crash that comes after the last one.
inline constexpr char kPrintingTheResult[] = "printing the result";

// Shared memory in which a forked process notes the pass that it is running
// and, if it crashes, its stack. Make it before the fork.
class CrashRecorder {
 public:
  CrashRecorder();
  CrashRecorder(const CrashRecorder&) = delete;
  ~CrashRecorder();

  // In the child: starts recording, in place of any other recorder.
  void Arm();

  // In the parent, once the child is dead.
  bool died_in_pipeline() const;
  Compilation Explain(const ChildResult& death, bool thorough) const;

  // These do nothing in a process without an armed recorder.
  static void NoteInPipeline(bool inside);
  static void NotePass(llvm::StringRef name);

  struct Record;

 private:
  Shared<Record> record_;
};

}  // namespace morph

#endif  // SOURCE_COMPILER_CRASH_RECORDER_H_
