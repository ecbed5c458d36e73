// scf.for with a side effect, in an unreachable block.
// UNSUPPORTED: sanitized
// RUN: %exits 1 mlir-morph check %s --pipeline='builtin.module(remove-dead-values)' | FileCheck %s
// CHECK: {{^}}crash:

func.func private @effect()
func.func @main() {
  cf.br ^exit
^dead:
  %z = arith.constant 0 : index
  %o = arith.constant 1 : index
  scf.for %i = %z to %o step %o {
    func.call @effect() : () -> ()
  }
  cf.br ^exit
^exit:
  return
}
