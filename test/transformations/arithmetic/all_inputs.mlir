// The formulas of the arithmetic passes hold for every pair of narrow integers,
// and for the special floats.

// DEFINE: %{check} = mlir-morph fuzz %t/in.mlir -o %t/out --count=6 \
// DEFINE:   --transformations=800 --passes=rewrite-scalar-ops,add-equations,change-op-widths,add-cast-round-trips,invert-comparisons,swap-commutable-operands,add-poison-flags,split-constant-operands \
// DEFINE:   && ls %t/out/*.mlir | xargs -n1 mlir-morph compare %t/in.mlir

// RUN: rm -rf %t && mkdir %t && cp %s %t/in.mlir && %{check}
// RUN: sed 's/i3\b/i1/g' %s > %t/in.mlir && %{check}

func.func @integers(%a: i3, %b: i3) {
  %addi = arith.addi %a, %b : i3
  vector.print %addi : i3
  %subi = arith.subi %a, %b : i3
  vector.print %subi : i3
  %muli = arith.muli %a, %b : i3
  vector.print %muli : i3
  %andi = arith.andi %a, %b : i3
  vector.print %andi : i3
  %ori = arith.ori %a, %b : i3
  vector.print %ori : i3
  %xori = arith.xori %a, %b : i3
  vector.print %xori : i3
  %shli = arith.shli %a, %b : i3
  vector.print %shli : i3
  %shrsi = arith.shrsi %a, %b : i3
  vector.print %shrsi : i3
  %shrui = arith.shrui %a, %b : i3
  vector.print %shrui : i3
  %minsi = arith.minsi %a, %b : i3
  vector.print %minsi : i3
  %minui = arith.minui %a, %b : i3
  vector.print %minui : i3
  %maxsi = arith.maxsi %a, %b : i3
  vector.print %maxsi : i3
  %maxui = arith.maxui %a, %b : i3
  vector.print %maxui : i3
  %absi = math.absi %a : i3
  vector.print %absi : i3
  %eq = arith.cmpi eq, %a, %b : i3
  vector.print %eq : i1
  %ne = arith.cmpi ne, %a, %b : i3
  vector.print %ne : i1
  %slt = arith.cmpi slt, %a, %b : i3
  vector.print %slt : i1
  %sle = arith.cmpi sle, %a, %b : i3
  vector.print %sle : i1
  %sgt = arith.cmpi sgt, %a, %b : i3
  vector.print %sgt : i1
  %sge = arith.cmpi sge, %a, %b : i3
  vector.print %sge : i1
  %ult = arith.cmpi ult, %a, %b : i3
  vector.print %ult : i1
  %ule = arith.cmpi ule, %a, %b : i3
  vector.print %ule : i1
  %ugt = arith.cmpi ugt, %a, %b : i3
  vector.print %ugt : i1
  %uge = arith.cmpi uge, %a, %b : i3
  vector.print %uge : i1
  %select = arith.select %ult, %a, %b : i3
  vector.print %select : i3
  %zero = arith.constant 0 : i3
  %divides = arith.cmpi ne, %b, %zero : i3
  scf.if %divides {
    %divui = arith.divui %a, %b : i3
    vector.print %divui : i3
    %ceildivui = arith.ceildivui %a, %b : i3
    vector.print %ceildivui : i3
    %remui = arith.remui %a, %b : i3
    vector.print %remui : i3
    // Only zero and the smallest integer are their own negation.
    %minus_a = arith.subi %zero, %a : i3
    %ones = arith.constant -1 : i3
    %not_least = arith.cmpi ne, %minus_a, %a : i3
    %not_ones = arith.cmpi ne, %b, %ones : i3
    %fits = arith.ori %not_least, %not_ones : i1
    scf.if %fits {
      %divsi = arith.divsi %a, %b : i3
      vector.print %divsi : i3
      %ceildivsi = arith.ceildivsi %a, %b : i3
      vector.print %ceildivsi : i3
      %floordivsi = arith.floordivsi %a, %b : i3
      vector.print %floordivsi : i3
      %remsi = arith.remsi %a, %b : i3
      vector.print %remsi : i3
    }
  }
  return
}

func.func @floats(%a: f32, %b: f32) {
  %addf = arith.addf %a, %b : f32
  vector.print %addf : f32
  %subf = arith.subf %a, %b : f32
  vector.print %subf : f32
  %mulf = arith.mulf %a, %b : f32
  vector.print %mulf : f32
  %divf = arith.divf %a, %b : f32
  vector.print %divf : f32
  %absf = math.absf %a : f32
  vector.print %absf : f32
  %ceil = math.ceil %a : f32
  vector.print %ceil : f32
  %floor = math.floor %a : f32
  vector.print %floor : f32
  %trunc = math.trunc %a : f32
  vector.print %trunc : f32
  %oeq = arith.cmpf oeq, %a, %b : f32
  vector.print %oeq : i1
  %olt = arith.cmpf olt, %a, %b : f32
  vector.print %olt : i1
  %ole = arith.cmpf ole, %a, %b : f32
  vector.print %ole : i1
  %une = arith.cmpf une, %a, %b : f32
  vector.print %une : i1
  %ugt = arith.cmpf ugt, %a, %b : f32
  vector.print %ugt : i1
  %uge = arith.cmpf uge, %a, %b : f32
  vector.print %uge : i1
  %one = arith.cmpf one, %a, %b : f32
  vector.print %one : i1
  %ord = arith.cmpf ord, %a, %b : f32
  vector.print %ord : i1
  return
}

func.func @main() {
  %special = arith.constant dense<[0.0, -0.0, -0.5, 2.5, 1.0e-45, 3.0e+38, 0xFF800000, 0x7FC00000]> : vector<8xf32>
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %a = arith.index_cast %i : index to i3
      %b = arith.index_cast %j : index to i3
      func.call @integers(%a, %b) : (i3, i3) -> ()
      %x = vector.extract %special[%i] : f32 from vector<8xf32>
      %y = vector.extract %special[%j] : f32 from vector<8xf32>
      func.call @floats(%x, %y) : (f32, f32) -> ()
    }
  }
  return
}
