// Ops that nothing is known about, a cycle among them and a nested module.
// RUN: mlir-morph reduce %s -o - --allow-unregistered-dialect -- bash %S/keeps.sh my.bug | FileCheck %s
// CHECK:      module {
// CHECK-NOT:  module
// CHECK-NOT:  my.noise
// CHECK:      my.bug
// CHECK-NOT:  my.noise

module {
  module @inner {
    %0 = "my.noise"(%1) : (!my.t) -> !my.t
    %1 = "my.noise"(%0) : (!my.t) -> !my.t
    func.func @f() {
      %a = "my.noise"() : () -> !my.t
      %b = "my.noise"(%a) : (!my.t) -> !my.t
      "my.bug"(%b) {level = 3} : (!my.t) -> ()
      return
    }
  }
}
