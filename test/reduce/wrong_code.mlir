// The passes and options that do not matter go, the fill becomes a global's
// contents, and one element is printed in place of the buffer.
// RUN: mlir-morph reduce %s -o %t --pipeline='cse,affine-loop-tile{tile-size=2 separate=false},symbol-dce' 2>&1 | FileCheck %s --check-prefix=SUMMARY
// SUMMARY: reduced {{[0-9]+}} ops to {{1[0-9]}},
// SUMMARY: pipeline: builtin.module(func.func(affine-loop-tile{{({tile-size=2})?}}))
// RUN: FileCheck %s --implicit-check-not=printMemref --implicit-check-not=call < %t
// CHECK: vector.print

// The difference is still one of values.
// RUN: %exits 1 mlir-morph check %t --pipeline='affine-loop-tile{tile-size=2}' --json | FileCheck %s --check-prefix=VERDICT
// VERDICT: "kind": "wrong-code"
// VERDICT: "symptom": "values"

func.func private @printMemrefI32(memref<*xi32>)

func.func @fill(%m: memref<12x12xi32>) {
  scf.execute_region {
    affine.for %r = 0 to 12 {
      affine.for %c = 0 to 12 {
        %n = affine.apply affine_map<(r, c) -> (r * 12 + c)>(%r, %c)
        %v = arith.index_cast %n : index to i32
        memref.store %v, %m[%r, %c] : memref<12x12xi32>
      }
    }
    scf.yield
  }
  return
}

func.func @main() {
  %m = memref.alloc() : memref<12x12xi32>
  %one = arith.constant 1 : i32
  call @fill(%m) : (memref<12x12xi32>) -> ()
  vector.print %one : i32
  affine.for %r = 0 to 11 {
    affine.for %c = 1 to 12 {
      %x = affine.load %m[%r, %c] : memref<12x12xi32>
      %y = arith.addi %x, %one : i32
      affine.store %y, %m[%r + 1, %c - 1] : memref<12x12xi32>
    }
  }
  %u = memref.cast %m : memref<12x12xi32> to memref<*xi32>
  call @printMemrefI32(%u) : (memref<*xi32>) -> ()
  memref.dealloc %m : memref<12x12xi32>
  return
}
