func.func @f(%a: !t.ref<i32>, %b: !t.ref<i32>) {
  %0 = "t.load"(%a) <{align = 4 : i64}> : (!t.ref<i32>) -> i32
  %1 = "t.load"(%b) <{align = 8 : i64}> : (!t.ref<i32>) -> i64
  "t.store"(%0, %b) : (i32, !t.ref<i32>) -> ()
  return
}
