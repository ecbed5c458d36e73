// RUN: mlir-morph reduce %s -o %t --trace --jobs=1 -- grep -q @kept 2>&1 | FileCheck %s
// CHECK: refused drop-unused-symbols: 2 at once, leaving 1 ops
// CHECK: kept drop-unused-symbols: 1 at once, leaving 2 ops

func.func private @kept()
func.func private @dropped()
