#ifndef SOURCE_TRANSFORMATIONS_MUTATING_EDITS_OPERANDS_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_EDITS_OPERANDS_H_

#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/transformations/mutating/edits/aim.h"

namespace morph::edits {

// The numbers that edits bring into a program, and the uses that take them.

// A constant of the type that the code at `point` can hold, or null.
mlir::TypedAttr ParseNumber(const IndexedModule& module, llvm::StringRef text,
                            mlir::Type type, mlir::Operation* point);

// Mostly an edge of the type, or close to a number that this run chose before:
// faults often need two operands that are equal, opposite or both large.
mlir::TypedAttr ChooseNumber(FuzzerContext& context, mlir::Type type,
                             Purpose purpose = Purpose::kData);

// Whether the use is of a number, or of numbers, and may take a constant.
bool CanTakeConstant(mlir::OpOperand& use, mlir::TypedAttr value);
// Whether it may take the result of any new op before its owner.
bool CanSplice(mlir::OpOperand& use);
mlir::OpOperand* FindSplicableUse(const IndexedModule& module,
                                  const protos::Use& use);

// A ValueOrConstant that was looked up.
class Operand {
 public:
  // False unless it has the type and can be had before `point`.
  bool Find(const IndexedModule& module, const protos::ValueOrConstant& name,
            mlir::Type type, mlir::Operation* point);
  // Adds the constant where new ops go, if it is one.
  mlir::Value Get(Editor& editor) const;

 private:
  mlir::Value value_;
  mlir::TypedAttr constant_;
  mlir::Operation* point_ = nullptr;
};

protos::ValueOrConstant ChooseOperand(FuzzerContext& context,
                                      mlir::Operation* point, mlir::Type type,
                                      Purpose purpose = Purpose::kData);

}  // namespace morph::edits

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_EDITS_OPERANDS_H_
