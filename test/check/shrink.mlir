// The module has no @main, so a driver joins the log, and is all that it needs.
// RUN: chmod +x %S/faulty_opt.sh
// RUN: mlir-morph fuzz %s -o %t.big --log=%t.json --passes=add-constants --transformations=5
// RUN: mlir-morph shrink %s %t.json -o %t.small --log=%t.small.json --pipeline=subtract --tool=%S/faulty_opt.sh 2>&1 | FileCheck %s
// CHECK: shrunk 6 transformations to 1 in
// RUN: grep -qi add_*driver %t.small.json
// RUN: %exits 1 mlir-morph check %t.small --pipeline=subtract --tool=%S/faulty_opt.sh
// RUN: mlir-morph replay %s %t.small.json -o %t.again
// RUN: cmp %t.small %t.again

// RUN: %exits 2 mlir-morph shrink %s %t.json -o %t.none --pipeline=symbol-dce 2>&1 | FileCheck %s --check-prefix=NO-BUG
// NO-BUG: the input shows no bug

func.func @f(%a: i32, %b: i32) -> i32 {
  %r = arith.addi %a, %b : i32
  return %r : i32
}
