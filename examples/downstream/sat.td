include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Sat_Dialect : Dialect {
  let name = "sat";
  let cppNamespace = "::sat";
}

def Sat_AddOp
    : Op<Sat_Dialect, "add", [Pure, SameOperandsAndResultType]> {
  let summary = "Signed addition that stops at the ends of the type's range";
  let arguments = (ins AnySignlessInteger:$lhs, AnySignlessInteger:$rhs);
  let results = (outs AnySignlessInteger:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($result)";
}
