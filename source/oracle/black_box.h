#ifndef SOURCE_ORACLE_BLACK_BOX_H_
#define SOURCE_ORACLE_BLACK_BOX_H_

#include <string>

#include "llvm/ADT/StringRef.h"
#include "source/oracle/verdict.h"
#include "source/process/child.h"

namespace morph {

// Shared memory in which a forked process notes the pass that it is running
// and, if it crashes, its stack. Make it before the fork.
class BlackBox {
 public:
  BlackBox();
  BlackBox(const BlackBox&) = delete;
  ~BlackBox();

  // In the child: starts recording, in place of any other box.
  void Arm();

  // In the parent, once the child is dead: a crash or a hang if it died in a
  // pipeline, and otherwise unjudged with `own_fault`.
  Verdict Explain(const ChildResult& death) const;

  // The verdict that a child sent with Pack, or else the one on its death.
  Verdict Unpack(const ChildResult& child) const;
  static std::string Pack(const Verdict& verdict);

  // These do nothing in a process without an armed box.
  static void NoteInPipeline(bool inside);
  static void NotePass(llvm::StringRef name);

  struct Record;

 private:
  Record* record_;
};

}  // namespace morph

#endif  // SOURCE_ORACLE_BLACK_BOX_H_
