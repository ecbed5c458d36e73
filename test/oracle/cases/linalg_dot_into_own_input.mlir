// linalg.dot promises no order of its reads and writes, so with its output
// inside its input B may read the input first, as vectorisation does.
// RUN: split-file %s %t
// RUN: %exits 125 mlir-morph compare %t/a.mlir %t/b.mlir | FileCheck %s
// CHECK: {{^}}unjudged

//--- a.mlir
memref.global "private" @g : memref<3xi64> = dense<[1, 2, 4]>
func.func @main() {
  %m = memref.get_global @g : memref<3xi64>
  %o = memref.subview %m[2] [1] [1] : memref<3xi64> to memref<i64, strided<[], offset: 2>>
  linalg.dot ins(%m, %m : memref<3xi64>, memref<3xi64>) outs(%o : memref<i64, strided<[], offset: 2>>)
  %r = memref.load %o[] : memref<i64, strided<[], offset: 2>>
  vector.print %r : i64
  return
}

//--- b.mlir
memref.global "private" @g : memref<3xi64> = dense<[1, 2, 4]>
func.func @main() {
  %m = memref.get_global @g : memref<3xi64>
  %o = memref.subview %m[2] [1] [1] : memref<3xi64> to memref<i64, strided<[], offset: 2>>
  %c0 = arith.constant 0 : index
  %v = vector.load %m[%c0] : memref<3xi64>, vector<3xi64>
  %acc = memref.load %o[] : memref<i64, strided<[], offset: 2>>
  %p = arith.muli %v, %v : vector<3xi64>
  %s = vector.reduction <add>, %p, %acc : vector<3xi64> into i64
  memref.store %s, %o[] : memref<i64, strided<[], offset: 2>>
  %r = memref.load %o[] : memref<i64, strided<[], offset: 2>>
  vector.print %r : i64
  return
}
