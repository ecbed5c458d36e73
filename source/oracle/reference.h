#ifndef SOURCE_ORACLE_REFERENCE_H_
#define SOURCE_ORACLE_REFERENCE_H_

#include <memory>
#include <string>

#include "mlir/IR/BuiltinOps.h"
#include "source/interpreter/machine/options.h"
#include "source/oracle/verdict.h"

namespace morph {

// Whether the module has a @main with a body and no arguments.
bool IsClosedProgram(mlir::ModuleOp module);

// How a program behaves before any pass has run. Make it once, and judge any
// number of modules by it. It does not refer to the module.
class Reference {
 public:
  explicit Reference(mlir::ModuleOp module,
                     const interpreter::Limits& limits = {});
  Reference(Reference&&) noexcept;
  Reference& operator=(Reference&&) noexcept;
  ~Reference();

  // Whether it ran to its end. If not, every judgement is unjudged.
  bool ended() const;
  bool has_undefined_behaviour() const;
  int64_t steps() const;
  const interpreter::Limits& limits() const { return limits_; }
  interpreter::Limits limits_for_result() const;

  // Runs `result`: ok, wrong-code, inexact or unjudged.
  Verdict Judge(mlir::ModuleOp result) const;
  // The same for a program that has been run already.
  Verdict Judge(const Reference& other) const;
  // What Judge would say of the program itself, without running it again.
  Verdict JudgeItself() const;

 private:
  struct Run;

  interpreter::Limits limits_;
  std::unique_ptr<Run> run_;
};

}  // namespace morph

#endif  // SOURCE_ORACLE_REFERENCE_H_
