// The same before and after the lowering to coroutines, whose ops are
// async.coro.id, async.coro.begin, async.coro.save, async.coro.suspend,
// async.coro.free, async.coro.end, async.runtime.resume and
// async.runtime.await_and_resume among others.
// RUN: mlir-morph run %s | FileCheck %s --match-full-lines
// RUN: mlir-opt %s --async-func-to-async-runtime --async-to-async-runtime -o %t
// RUN: grep -q async.coro.suspend %t
// RUN: mlir-morph run %t | FileCheck %s --match-full-lines

async.func @twice(%x: i32) -> !async.value<i32> {
  %sum = arith.addi %x, %x : i32
  async.return %sum : i32
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %seven = arith.constant 7 : i32
  %first = async.call @twice(%seven) : (i32) -> !async.value<i32>
  %token, %second = async.execute (%first as %x: !async.value<i32>) -> !async.value<i32> {
    %product = arith.muli %x, %seven : i32
    async.yield %product : i32
  }
  %group = async.create_group %c1 : !async.group
  %rank = async.add_to_group %token, %group : !async.token
  async.await_all %group
  %result = async.await %second : !async.value<i32>
  vector.print %result : i32
  // CHECK: 98
  func.call @runtime() : () -> ()
  return
}

func.func @runtime() {
  %workers = async.runtime.num_worker_threads : index
  %value = async.runtime.create : !async.value<index>
  async.runtime.add_ref %value {count = 1 : i64} : !async.value<index>
  async.runtime.store %workers, %value : !async.value<index>
  async.runtime.set_available %value : !async.value<index>
  async.runtime.await %value : !async.value<index>
  %loaded = async.runtime.load %value : !async.value<index>
  vector.print %loaded : index
  // CHECK-NEXT: 2
  async.runtime.drop_ref %value {count = 1 : i64} : !async.value<index>
  %failed = async.runtime.create : !async.token
  async.runtime.set_error %failed : !async.token
  %group = async.runtime.create_group %workers : !async.group
  %rank = async.runtime.add_to_group %failed, %group : !async.token
  %is_error = async.runtime.is_error %group : !async.group
  vector.print %is_error : i1
  // CHECK-NEXT: 1
  return
}
