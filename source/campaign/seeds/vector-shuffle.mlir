// Transposes, shuffles and reduces small vectors.
func.func @combine(%m: vector<2x4xi32>, %v: vector<4xi32>, %x: i32) -> (i32, i32, i32) {
  %row = vector.extract %m[1] : vector<4xi32> from vector<2x4xi32>
  %mixed = vector.shuffle %row, %v [0, 5, 3, 6] : vector<4xi32>, vector<4xi32>
  %marked = vector.insert %x, %mixed[2] : i32 into vector<4xi32>
  %product = arith.muli %marked, %v : vector<4xi32>
  %sum = vector.reduction <add>, %product : vector<4xi32> into i32
  %columns = vector.transpose %m, [1, 0] : vector<2x4xi32> to vector<4x2xi32>
  %maxima = vector.multi_reduction <maxsi>, %columns, %v [1] : vector<4x2xi32> to vector<4xi32>
  %digest = vector.reduction <xor>, %maxima : vector<4xi32> into i32
  %flat = vector.shape_cast %columns : vector<4x2xi32> to vector<8xi32>
  %middle = vector.extract_strided_slice %flat {offsets = [2], sizes = [4], strides = [1]} : vector<8xi32> to vector<4xi32>
  %element = vector.extract %middle[1] : i32 from vector<4xi32>
  return %sum, %digest, %element : i32, i32, i32
}

func.func @main() {
  %m = arith.constant dense<[[39, 70, 91, 7], [72, 30, 34, 5]]> : vector<2x4xi32>
  %v = arith.constant dense<[53, 21, 13, 87]> : vector<4xi32>
  %x = arith.constant 19 : i32
  %sum, %digest, %element = call @combine(%m, %v, %x) : (vector<2x4xi32>, vector<4xi32>, i32) -> (i32, i32, i32)
  vector.print %sum : i32
  vector.print %digest : i32
  vector.print %element : i32
  return
}
