#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_SCHEDULES_DRAW_SCHEDULE_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_SCHEDULES_DRAW_SCHEDULE_H_

#include <optional>

#include "mlir/IR/BuiltinOps.h"
#include "protos/schedules.pb.h"
#include "source/engine/random.h"

namespace morph {

// A few of the registered structured and loop transforms, with sizes that suit
// the program's ops, and sets of patterns. One that does not apply is skipped
// when the schedule runs.
std::optional<protos::SetSchedule> DrawSchedule(mlir::ModuleOp program,
                                                Random& random);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_SCHEDULES_DRAW_SCHEDULE_H_
