#include "examples/downstream/dialect.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Pass/Pass.h"

namespace sat {
namespace {

// (x + a) + b becomes x + (a + b). The planted bug: that is wrong when a and b
// differ in sign, since x + a may have saturated.
void JoinAddends(AddOp outer) {
  auto inner = outer.getLhs().getDefiningOp<AddOp>();
  llvm::APInt a;
  llvm::APInt b;
  if (!inner || !mlir::matchPattern(inner.getRhs(), mlir::m_ConstantInt(&a)) ||
      !mlir::matchPattern(outer.getRhs(), mlir::m_ConstantInt(&b))) {
    return;
  }
  bool overflows = false;
  const llvm::APInt sum = a.sadd_ov(b, overflows);
  if (overflows) return;
  mlir::OpBuilder builder(outer);
  outer->setOperands(
      {inner.getLhs(), mlir::arith::ConstantIntOp::create(
                           builder, outer.getLoc(), outer.getType(), sum)});
}

struct Simplify : mlir::PassWrapper<Simplify, mlir::OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Simplify)

  llvm::StringRef getArgument() const override { return "sat-simplify"; }
  void getDependentDialects(mlir::DialectRegistry& registry) const override {
    registry.insert<mlir::arith::ArithDialect>();
  }
  void runOnOperation() override { getOperation()->walk(JoinAddends); }
};

}  // namespace

void RegisterPasses() { mlir::PassRegistration<Simplify>(); }

}  // namespace sat
