#ifndef SOURCE_ORACLE_TRANSCRIPT_H_
#define SOURCE_ORACLE_TRANSCRIPT_H_

#include <string>

#include "mlir/IR/BuiltinOps.h"
#include "source/interpreter/machine/options.h"

namespace morph {

// A run as a user of mlir-runner would see it.
struct Transcript {
  // What was printed, then @main's result if it has one.
  std::string text;
  // Empty for a normal end; else, say, "exited with status 3".
  std::string ending;
  // Whether every right run gives this very text. Poison, inexact values and
  // open choices may print as anything.
  bool certain = false;

  // The text, cut short, and the ending.
  std::string ToString() const;
  // Ignores addresses, layouts and the signs of NaNs.
  bool Matches(const Transcript& other) const;
};

Transcript Transcribe(mlir::ModuleOp module, const interpreter::Limits& limits);

}  // namespace morph

#endif  // SOURCE_ORACLE_TRANSCRIPT_H_
