func.func @copy(%a: memref<4xi32>) {
  %m = memref.alloc() : memref<4xi32>
  affine.for %i = 0 to 4 {
    %x = affine.load %a[%i] : memref<4xi32>
    affine.store %x, %m[%i] : memref<4xi32>
  }
  return
}
func.func @signs(%x: si32) -> si32 {
  %signed = spirv.Constant -1 : si32
  %unsigned = spirv.Constant 4294967295 : ui32
  %sum = spirv.IAdd %x, %signed : si32
  return %sum : si32
}
