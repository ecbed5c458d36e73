#ifndef SOURCE_ORACLE_DIAGNOSIS_H_
#define SOURCE_ORACLE_DIAGNOSIS_H_

#include <string>
#include <vector>

#include "mlir/IR/BuiltinOps.h"
#include "source/oracle/target.h"

namespace morph {

inline constexpr char kErasedValue[] = "an erased value stays in use";
inline constexpr char kOpFoldsAway[] = "an op folds to an existing value";
inline constexpr char kReversedBounds[] =
    "a loop's upper bound is below its lower one";
inline constexpr char kZeroStep[] = "a loop's step is zero";
inline constexpr char kRepeatedOperand[] = "a loop takes one value twice";
inline constexpr char kUnreachableBlock[] = "a block is unreachable";
inline constexpr char kOnlySigned[] =
    "the same program with unsigned ops compiles right";

// What experiments on a reduced reproducer tell of a bug's cause. The symptoms
// of one cause can differ in everything else.
struct Diagnosis {
  // An op whose own folder and patterns are enough to show the bug.
  std::string faulty_op;
  std::vector<std::string> clues;
};

// An experiment that crashes or takes long tells nothing. For a tool, whose
// folders are not ours to call, only the reproducer's shape is looked at.
Diagnosis Diagnose(mlir::ModuleOp reproducer, Target& target,
                   const Reference& reference, const Verdict& verdict);

}  // namespace morph

#endif  // SOURCE_ORACLE_DIAGNOSIS_H_
