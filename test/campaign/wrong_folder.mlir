// (a + b) - b is not a, since the sum rounds.
func.func @main() {
  %a = complex.constant [0.5 : f32, 0.5 : f32] : complex<f32>
  %b = complex.constant [1.0e9 : f32, 1.0e9 : f32] : complex<f32>
  %sum = complex.add %a, %b : complex<f32>
  %rest = complex.sub %sum, %b : complex<f32>
  %real = complex.re %rest : complex<f32>
  vector.print %real : f32
  return
}
