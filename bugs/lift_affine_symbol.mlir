// Affine bound that is loaded in a conditionally executed block.
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(lift-cf-to-scf)' | FileCheck %s
// CHECK: {{^}}invalid-ir:

func.func @f(%c: i1, %m: memref<index>) {
  cf.cond_br %c, ^loop, ^exit
^loop:
  %n = memref.load %m[] : memref<index>
  affine.for %i = 0 to %n {
    vector.print %i : index
  }
  cf.br ^exit
^exit:
  return
}
