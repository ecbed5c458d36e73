module {
  memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]>
  func.func @far() {
    %0 = memref.get_global @table : memref<2xi32>
    %1 = affine.load %0[4000000000000000] : memref<2xi32>
    return
  }
}
