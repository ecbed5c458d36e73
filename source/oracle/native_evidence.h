#ifndef SOURCE_ORACLE_NATIVE_EVIDENCE_H_
#define SOURCE_ORACLE_NATIVE_EVIDENCE_H_

#include <cstdint>
#include <string>

#include "source/oracle/checker.h"

namespace morph {

// What machine code says of a module and a pipeline.
struct NativeEvidence {
  enum class Kind : uint8_t {
    kShowsBug,  // It contradicts the interpreter, and the pipeline is why.
    kAgrees,    // It prints what the original should.
    kUnclear,
  };

  Kind kind = Kind::kUnclear;
  std::string reason;  // Why it is unclear.
  std::string expected;
  std::string actual;
  // As PreparationFor gives them.
  std::string input_preparation;
  std::string result_preparation;
};

NativeEvidence ConfirmNatively(const Checker& checker, mlir::ModuleOp module,
                               const interpreter::Limits& limits = {});

// Lets machine code decide a verdict that the interpreter left open.
void WeighNativeEvidence(const Checker& checker, mlir::ModuleOp module,
                         const Reference& reference, Verdict& verdict);

}  // namespace morph

#endif  // SOURCE_ORACLE_NATIVE_EVIDENCE_H_
