#ifndef SOURCE_ORACLE_DRIVER_STAGE_H_
#define SOURCE_ORACLE_DRIVER_STAGE_H_

#include <cstdint>
#include <string>
#include <vector>

#include "llvm/ADT/DenseMap.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "protos/driver.pb.h"
#include "source/interpreter/machine/outcome.h"
#include "source/ir/module_io.h"

namespace morph {

struct Trial {
  std::string objection;  // Empty if the calls are fit for a driver.
  interpreter::Ending ending = interpreter::Ending::kReturned;
  bool prints_poison = false;
  int64_t steps = 0;
};

// Tries calls on a copy of a module. A run takes time for each symbol that it
// can see, so only those that the calls need are shown to it.
class Stage {
 public:
  explicit Stage(mlir::ModuleOp module);

  // The copy's drivable functions.
  const std::vector<mlir::FunctionOpInterface>& functions() const {
    return functions_;
  }

  // Shows the function and all the symbols that it refers to, at any remove.
  // Returns them, nearest first.
  std::vector<mlir::Operation*> Show(mlir::FunctionOpInterface function);
  void ShowAll();

  // The callees must be shown.
  Trial Try(llvm::ArrayRef<protos::AddDriver::Call> calls, int64_t max_steps);

 private:
  llvm::ArrayRef<mlir::Operation*> ReferredToBy(mlir::Operation* symbol);

  OwnedModule hidden_;
  OwnedModule shown_;
  // Of both.
  mlir::SymbolTable symbols_;
  std::vector<mlir::FunctionOpInterface> functions_;
  llvm::DenseMap<mlir::Operation*, std::vector<mlir::Operation*>> references_;
};

}  // namespace morph

#endif  // SOURCE_ORACLE_DRIVER_STAGE_H_
