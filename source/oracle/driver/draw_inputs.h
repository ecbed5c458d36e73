#ifndef SOURCE_ORACLE_DRIVER_DRAW_INPUTS_H_
#define SOURCE_ORACLE_DRIVER_DRAW_INPUTS_H_

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "protos/driver.pb.h"
#include "source/engine/random.h"
#include "source/oracle/driver/landmarks.h"

namespace morph {

// Draws a call of a drivable function. Attempts take turns at kinds of input,
// starting with those that are most likely to be defined.
protos::AddDriver::Call DrawCall(mlir::FunctionOpInterface callee, int attempt,
                                 const Landmarks& landmarks, Random& random);

}  // namespace morph

#endif  // SOURCE_ORACLE_DRIVER_DRAW_INPUTS_H_
