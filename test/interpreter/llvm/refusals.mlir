// Modules that verify, but must end at a limit or as unsupported, quickly.
// RUN: for entry in huge_value huge_object endless_wildcards wide_padding alias_cycle; do \
// RUN:   %exits 124 mlir-morph run %s --entry=$entry --max-memory=10000000 || exit 1; done
// RUN: for entry in host_function assembly target_intrinsic intrinsic_signature \
// RUN:     intrinsic_result library_signature changed_lanes; do \
// RUN:   %exits 125 mlir-morph run %s --entry=$entry || exit 1; done 2>&1 | FileCheck %s
// RUN: %exits 134 mlir-morph run %s --entry=trap
// RUN: %exits 134 mlir-morph run %s --entry=terminate

!huge = !llvm.array<100000 x array<100000 x array<100000 x i8>>>

llvm.mlir.global constant @format("%999999999d\00")
llvm.mlir.alias external @itself : i8 {
  %0 = llvm.mlir.addressof @itself : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @system(!llvm.ptr) -> i32
llvm.func @malloc(i64) -> !llvm.struct<(i64, i64)>
llvm.func @_ZSt9terminatev()

llvm.func @huge_value() {
  %0 = llvm.mlir.zero : !huge
  llvm.return
}

llvm.func @huge_object() {
  %one = llvm.mlir.constant(1 : i32) : i32
  %0 = llvm.alloca %one x !huge : (i32) -> !llvm.ptr
  llvm.return
}

llvm.func @endless_wildcards() {
  %pointer = llvm.mlir.addressof @format : !llvm.ptr
  %address = llvm.ptrtoint %pointer : !llvm.ptr to i64
  llvm.br ^again
^again:
  %0 = llvm.inttoptr %address : i64 to !llvm.ptr
  llvm.br ^again
}

llvm.func @wide_padding() {
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %one = llvm.mlir.constant(1 : i32) : i32
  %0 = llvm.call @printf(%format, %one) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  llvm.return
}

llvm.func @alias_cycle() {
  %0 = llvm.mlir.addressof @itself : !llvm.ptr
  llvm.return
}

// CHECK: unsupported: a call to @system, which has no body
llvm.func @host_function() {
  %command = llvm.mlir.zero : !llvm.ptr
  %0 = llvm.call @system(%command) : (!llvm.ptr) -> i32
  llvm.return
}

// CHECK: unsupported: llvm.inline_asm
llvm.func @assembly() {
  llvm.inline_asm "nop", "" : () -> ()
  llvm.return
}

// CHECK: unsupported: llvm.call_intrinsic of llvm.x86.rdtsc
llvm.func @target_intrinsic() {
  %0 = llvm.call_intrinsic "llvm.x86.rdtsc"() : () -> i64
  llvm.return
}

// CHECK: unsupported: llvm.call_intrinsic of llvm.fshl.i8 with this signature
llvm.func @intrinsic_signature() {
  %zero = llvm.mlir.zero : i8
  %0 = llvm.call_intrinsic "llvm.fshl.i8"(%zero) : (i8) -> i8
  llvm.return
}

// CHECK: unsupported: llvm.intr.sadd.with.overflow with this result type
llvm.func @intrinsic_result() {
  %zero = llvm.mlir.zero : i8
  %0 = "llvm.intr.sadd.with.overflow"(%zero, %zero) : (i8, i8) -> vector<4xi64>
  llvm.return
}

// CHECK: unsupported: @malloc with this signature
llvm.func @library_signature() {
  %zero = llvm.mlir.zero : i64
  %0 = llvm.call @malloc(%zero) : (i64) -> !llvm.struct<(i64, i64)>
  llvm.return
}

// CHECK: unsupported: llvm.sitofp on these types
llvm.func @changed_lanes() {
  %zero = llvm.mlir.zero : i8
  %0 = llvm.sitofp %zero : i8 to vector<2xf32>
  llvm.return
}

llvm.func @trap() {
  llvm.intr.trap
  llvm.return
}

llvm.func @terminate() {
  llvm.call @_ZSt9terminatev() : () -> ()
  llvm.return
}
