// The verifier accepts this loop, whose bound has no value for its dimension.
// RUN: %exits 125 mlir-morph run %s 2>&1 | grep 'affine.for'

func.func @main() {
  "affine.for"() <{lowerBoundMap = affine_map<(d0) -> (d0)>, upperBoundMap = affine_map<() -> (4)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}
