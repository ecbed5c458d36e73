func.func @narrow(%x: index) -> index {
  %n = arith.index_cast %x : index to i8
  %w = arith.index_cast %n : i8 to index
  return %w : index
}
func.func @round(%a: complex<f32>, %b: complex<f32>) -> f32 {
  %sum = complex.add %a, %b : complex<f32>
  %back = complex.sub %sum, %b : complex<f32>
  %real = complex.re %back : complex<f32>
  return %real : f32
}
func.func @main() {
  %x = arith.constant 300 : index
  %r = call @narrow(%x) : (index) -> index
  vector.print %r : index
  %a = complex.constant [0.5 : f32, 0.5 : f32] : complex<f32>
  %b = complex.constant [1.0e20 : f32, 0.0 : f32] : complex<f32>
  %s = call @round(%a, %b) : (complex<f32>, complex<f32>) -> f32
  vector.print %s : f32
  return
}
