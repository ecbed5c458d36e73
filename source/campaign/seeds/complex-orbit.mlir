// A few steps of z = z - conj(z) - c on complex numbers.
func.func @orbit(%re: f32, %im: f32, %steps: index) -> (f32, f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %start = complex.constant [0.5 : f32, -0.25 : f32] : complex<f32>
  %c = complex.create %re, %im : complex<f32>
  %last = scf.for %i = %c0 to %steps step %c1 iter_args(%z = %start) -> complex<f32> {
    %mirrored = complex.conj %z : complex<f32>
    %negated = complex.neg %mirrored : complex<f32>
    %moved = complex.sub %negated, %c : complex<f32>
    %sum = complex.add %moved, %z : complex<f32>
    scf.yield %sum : complex<f32>
  }
  %x = complex.re %last : complex<f32>
  %y = complex.im %last : complex<f32>
  return %x, %y : f32, f32
}

func.func @main() {
  %re = arith.constant 0.75 : f32
  %im = arith.constant -1.5 : f32
  %steps = arith.constant 3 : index
  %x, %y = call @orbit(%re, %im, %steps) : (f32, f32, index) -> (f32, f32)
  %x_bits = arith.bitcast %x : f32 to i32
  vector.print %x_bits : i32
  %y_bits = arith.bitcast %y : f32 to i32
  vector.print %y_bits : i32
  return
}
