// math.ceil of run-time values that do not fit a 64-bit integer.
// Upstream: https://github.com/llvm/llvm-project/pull/170028
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(math-expand-ops)' | FileCheck %s
// CHECK: {{^}}wrong-code:

memref.global @g : memref<2xf32> = dense<1.0e+30>
func.func @main() {
  %m = memref.get_global @g : memref<2xf32>
  %x = affine.vector_load %m[0] : memref<2xf32>, vector<2xf32>
  %c = math.ceil %x : vector<2xf32>
  vector.print %c : vector<2xf32>
  return
}
