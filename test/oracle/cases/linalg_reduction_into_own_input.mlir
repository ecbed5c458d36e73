// A reduction loop may be reordered, so with its output inside its input A has
// many results, and B is A run backwards.
// RUN: split-file %s %t
// RUN: %exits 125 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}unjudged

//--- a.mlir
memref.global "private" @g : memref<3xi32> = dense<[1, 2, 4]>
func.func @main() {
  %m = memref.get_global @g : memref<3xi32>
  %o = memref.subview %m[2] [1] [1] : memref<3xi32> to memref<i32, strided<[], offset: 2>>
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} ins(%m : memref<3xi32>) outs(%o : memref<i32, strided<[], offset: 2>>) {
  ^bb0(%x: i32, %acc: i32):
    %s = arith.addi %x, %acc : i32
    linalg.yield %s : i32
  }
  %r = memref.load %o[] : memref<i32, strided<[], offset: 2>>
  vector.print %r : i32
  return
}

//--- b.mlir
memref.global "private" @g : memref<3xi32> = dense<[1, 2, 4]>
func.func @main() {
  %m = memref.get_global @g : memref<3xi32>
  %o = memref.subview %m[2] [1] [1] : memref<3xi32> to memref<i32, strided<[], offset: 2>>
  linalg.generic {indexing_maps = [affine_map<(i) -> (2 - i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} ins(%m, %m : memref<3xi32>, memref<3xi32>) outs(%o : memref<i32, strided<[], offset: 2>>) {
  ^bb0(%x: i32, %unused: i32, %acc: i32):
    %s = arith.addi %x, %acc : i32
    linalg.yield %s : i32
  }
  %r = memref.load %o[] : memref<i32, strided<[], offset: 2>>
  vector.print %r : i32
  return
}
