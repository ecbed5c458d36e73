// Runs every exact scalar op on boundary values and a few seeded random ones,
// in the interpreter and as native code.

#include <cstdint>
#include <cstdlib>
#include <map>
#include <random>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "mlir/AsmParser/AsmParser.h"
#include "source/interpreter/machine/machine.h"
#include "source/interpreter/values/shapes.h"
#include "source/interpreter/values/types.h"
#include "source/ir/module_io.h"
#include "source/process/child.h"

namespace morph::interpreter {
namespace {

using llvm::APFloat;
using llvm::APInt;

// One op at one type. `code` computes %r from %a, %b and %c.
struct Case {
  std::string name;
  std::string operand_type;
  int arity = 0;
  std::string result_type;
  std::string code;
};

class CaseList {
 public:
  // `form` is the text after the op's name, with T for the operands' type and R
  // for the result's.
  void Add(const std::string& dialect, const std::string& ops,
           const std::string& form, const std::string& type,
           const std::string& result = "") {
    for (const absl::string_view op : absl::StrSplit(ops, '|')) {
      const std::string text =
          absl::StrReplaceAll(form, {{"T", type}, {"R", result}});
      const int arity = llvm::count(form, '%');
      cases_.push_back({absl::StrCat(dialect, ".", op, " ", type,
                                     result.empty() ? "" : " ", result),
                        type, arity, result.empty() ? type : result,
                        absl::StrCat("%r = ", dialect, ".", op, " ", text)});
    }
  }
  // The same for both results of an extended op.
  void AddExtended(const std::string& op, const std::string& type,
                   const std::string& high) {
    const std::string rest = absl::StrCat(" = arith.", op, " %a, %b : ", type,
                                          op == "addui_extended" ? ", i1" : "");
    cases_.push_back({absl::StrCat("arith.", op, " low ", type), type, 2, type,
                      "%r, %other" + rest});
    cases_.push_back({absl::StrCat("arith.", op, " high ", type), type, 2, high,
                      "%other, %r" + rest});
  }
  const std::vector<Case>& cases() const { return cases_; }

 private:
  std::vector<Case> cases_;
};

constexpr char kUnary[] = "%a : T";
constexpr char kBinary[] = "%a, %b : T";
constexpr char kCast[] = "%a : T to R";

void AddIntegerCases(CaseList& list, const std::string& type) {
  list.Add("arith",
           "addi|subi|muli|divsi|divui|ceildivsi|ceildivui|floordivsi|remsi|"
           "remui|andi|ori|xori|"
           "shli|shrsi|shrui|maxsi|maxui|minsi|minui",
           kBinary, type);
  list.Add("arith",
           "cmpi eq,|cmpi ne,|cmpi slt,|cmpi sle,|cmpi sgt,|cmpi sge,|cmpi "
           "ult,|cmpi ule,|cmpi ugt,|cmpi uge,",
           kBinary, type, "i1");
  if (type == "index") return;
  list.AddExtended("addui_extended", type, "i1");
  list.AddExtended("mulsi_extended", type, type);
  list.AddExtended("mului_extended", type, type);
  list.Add("math", "absi|ctlz|cttz|ctpop", kUnary, type);
  list.Add("math", "ipowi", kBinary, type);
  list.Add("arith", "index_cast|index_castui", kCast, type, "index");
  list.Add("arith", "index_cast|index_castui", kCast, "index", type);
  list.Add("index", "casts|castu", kCast, type, "index");
  list.Add("index", "casts|castu", kCast, "index", type);
  list.Add("arith", "extsi|extui", kCast, type, "i128");
  list.Add("arith", "trunci", kCast, "i128", type);
}

void AddFloatCases(CaseList& list, const std::string& type) {
  list.Add("arith",
           "addf|subf|mulf|divf|remf|maximumf|minimumf|maxnumf|minnumf",
           kBinary, type);
  list.Add("arith", "negf", kUnary, type);
  for (const char* predicate :
       {"false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt",
        "uge", "ult", "ule", "une", "uno", "true"}) {
    list.Add("arith", absl::StrCat("cmpf ", predicate, ","), kBinary, type,
             "i1");
  }
  list.Add("math", "absf|sqrt|ceil|floor|trunc|round|roundeven", kUnary, type);
  // `math.isinf` and `math.isnormal` have no lowering for processors.
  list.Add("math", "isnan|isfinite", kUnary, type, "i1");
  list.Add("math", "copysign", kBinary, type);
  list.Add("math", "fma", "%a, %b, %c : T", type);
  list.Add("math", "clampf", "%a to [%b, %c] : T", type);
  for (const char* integer : {"i1", "i8", "i64"}) {
    list.Add("arith", "fptosi|fptoui", kCast, type, integer);
    list.Add("arith", "sitofp|uitofp", kCast, integer, type);
  }
  if (type == "f64") return;
  list.Add("arith", "extf", kCast, type, "f64");
  list.Add("arith", "truncf", kCast, "f64", type);
}

std::vector<Case> AllCases() {
  CaseList list;
  for (const char* type : {"i1", "i8", "i13", "i32", "i64", "i77", "index"})
    AddIntegerCases(list, type);
  for (const char* type : {"f16", "bf16", "f32", "f64"})
    AddFloatCases(list, type);
  list.Add("index",
           "add|sub|mul|divs|divu|ceildivs|ceildivu|floordivs|rems|remu|maxs|"
           "maxu|mins|minu|shl|shrs|shru|and|or|xor",
           "%a, %b", "index");
  list.Add("index",
           "cmp eq|cmp ne|cmp slt|cmp sle|cmp sgt|cmp sge|cmp ult|cmp ule|cmp "
           "ugt|cmp uge",
           "(%a, %b)", "index", "i1");
  list.Add("math", "sqrt", kUnary, "f80");
  list.Add("math", "sqrt", kUnary, "f128");
  list.Add("arith", "select", "%a, %b, %c : T", "i1");
  return list.cases();
}

std::vector<APInt> Samples(mlir::Type type, std::mt19937_64& random) {
  const unsigned width = ScalarWidth(type);
  std::vector<APInt> samples;
  const auto add = [&](const APInt& bits) {
    if (!llvm::is_contained(samples, bits)) samples.push_back(bits);
  };
  if (const llvm::fltSemantics* format = FloatFormat(type)) {
    for (const APFloat& number :
         {APFloat::getZero(*format), APFloat::getSmallest(*format),
          APFloat::getSmallestNormalized(*format), APFloat::getLargest(*format),
          APFloat::getInf(*format), APFloat(*format, "0.5"),
          APFloat(*format, "1"), APFloat(*format, "2.5"),
          APFloat(*format, "128")}) {
      add(number.bitcastToAPInt());
      add((-number).bitcastToAPInt());
    }
    add(APFloat::getQNaN(*format).bitcastToAPInt());
    add(APFloat(*format, "0.5").bitcastToAPInt() - 1);
  } else {
    for (const int64_t small : {0, 1, -1, 2, -2, 3, -7})
      add(APInt(64, small).sextOrTrunc(width));
    for (const APInt& edge :
         {APInt::getSignedMinValue(width), APInt(width, width)}) {
      add(edge - 1);
      add(edge);
      add(edge + 1);
    }
  }
  for (int count = 0; count < 3; ++count)
    add(APInt(128, {random(), random()}).zextOrTrunc(width));
  return samples;
}

// A function that returns the result's bits in two halves, all ones for a NaN.
std::string CaseFunction(const Case& op, const std::string& name,
                         mlir::Type result) {
  std::string text = absl::StrCat("func.func @", name,
                                  "(%a: T, %b: T, %c: T) -> (i64, i64) {\n");
  text = absl::StrReplaceAll(text, {{"T", op.operand_type}}) + op.code + "\n";
  const std::string bits = absl::StrCat("i", ScalarWidth(result));
  if (FloatFormat(result) != nullptr) {
    absl::StrAppend(
        &text,
        "%raw = arith.bitcast %r : R to B\n%nan = arith.cmpf uno, %r, %r : R\n"
        "%ones = arith.constant -1 : B\n%bits = arith.select %nan, %ones, %raw "
        ": B\n");
  } else {
    absl::StrAppend(&text, "%bits = arith.",
                    result.isIndex() ? "index_cast" : "bitcast",
                    " %r : R to B\n");
  }
  absl::StrAppend(
      &text,
      "%wide = arith.extui %bits : B to i129\n%by = arith.constant 64 : i129\n"
      "%up = arith.shrui %wide, %by : i129\n%low = arith.trunci %wide : i129 "
      "to i64\n"
      "%high = arith.trunci %up : i129 to i64\nreturn %low, %high : i64, "
      "i64\n}\n");
  return absl::StrReplaceAll(text, {{"R", op.result_type}, {"B", bits}});
}

// Calls the case on each row of `inputs`, which native code cannot see through.
std::string CaseDriver(const Case& op, const std::string& name,
                       const std::vector<std::string>& inputs) {
  return absl::StrReplaceAll(R"(
    memref.global "private" @$F_in : memref<$Nx3x$T> = dense<[$I]>
    func.func @$F_run() {
      %in = memref.get_global @$F_in : memref<$Nx3x$T>
      affine.for %i = 0 to $N {
        %a = affine.load %in[%i, 0] : memref<$Nx3x$T>
        %b = affine.load %in[%i, 1] : memref<$Nx3x$T>
        %c = affine.load %in[%i, 2] : memref<$Nx3x$T>
        %r:2 = func.call @$F(%a, %b, %c) : ($T, $T, $T) -> (i64, i64)
        vector.print %r#0 : i64 punctuation <comma>
        vector.print %r#1 : i64
      }
      return
    })",
                             {{"$F", name},
                              {"$N", absl::StrCat(inputs.size())},
                              {"$T", op.operand_type},
                              {"$I", absl::StrJoin(inputs, ",")}});
}

// The lowerings of these two also compute a quotient that they then discard.
// Here it is the smallest integer divided by -1, though the result is defined.
bool TrapsNatively(const Case& op, llvm::ArrayRef<Value> arguments) {
  const int64_t dividend = arguments[0].signed_bits();
  return arguments[1].signed_bits() == -1 &&
         ((op.name == "index.ceildivs index" && dividend == INT64_MAX) ||
          (op.name == "index.floordivs index" && dividend == -INT64_MAX));
}

// Whether it is, or may have been rounded up from, a denormal number.
bool IsTinyBf16(const Value& value) {
  const APFloat number = value.ToFloat(APFloat::BFloat());
  return number.isDenormal() || number.isSmallestNormalized();
}

// Whether native code is known to be wrong here; docs/interpreter.md has the
// causes.
bool IsWrongNatively(const Case& op, llvm::ArrayRef<Value> arguments,
                     const Value& result) {
  const llvm::StringRef name = op.name;
  const APInt a = arguments[0].ToInteger();
  const APInt b = arguments[1].ToInteger();
  if (name == "index.ceildivs index")
    return a.isMinSignedValue() && b.isStrictlyPositive();
  if (name == "arith.floordivsi i77")
    return a.isNegative() != b.isNegative() && !a.srem(b).isZero();
  if (name.starts_with("arith.maximumf") && a.isZero() && b.isSignMask())
    return true;
  if (name.starts_with("arith.minimumf") && a.isSignMask() && b.isZero())
    return true;
  if (name.starts_with("math.clampf") && b.isZero() &&
      arguments[2].ToInteger().isSignMask())
    return true;
  return op.result_type == "bf16" && IsTinyBf16(result);
}

struct Expectation {
  std::string case_name;
  std::string inputs;
  std::string line;
  bool is_wrong_natively = false;
};

// Interprets the case on all combinations of samples, and returns those that
// have one defined result, which it adds to `expected`.
std::vector<std::string> InterpretCase(const Case& op, mlir::ModuleOp module,
                                       mlir::Type type, std::mt19937_64& random,
                                       std::vector<Expectation>& expected) {
  const std::vector<APInt> samples = Samples(type, random);
  Shape shape(3, 1);
  std::fill_n(shape.begin(), op.arity, std::ssize(samples));
  Shape choice(3, 0);
  std::vector<std::string> inputs;
  do {
    // A tenth of the triples is enough.
    if (op.arity == 3 && samples.size() > 2 && random() % 10 != 0) continue;
    std::vector<Value> arguments;
    std::vector<std::string> row;
    for (const int64_t index : choice) {
      arguments.push_back(Value::Integer(samples[index]));
      row.push_back(
          FloatFormat(type) != nullptr
              ? "0x" + llvm::toString(samples[index], 16, false)
              : llvm::toString(samples[index], 10, !type.isInteger(1)));
    }
    if (TrapsNatively(op, arguments)) continue;
    const Outcome outcome =
        Machine(module, {}).Run(&module.getBody()->front(), arguments);
    if (outcome.ending == Ending::kUndefinedBehavior) continue;
    EXPECT_EQ(outcome.ending, Ending::kReturned)
        << op.name << ": " << Summarize(outcome);
    if (outcome.results.size() != 2 || outcome.results[0].flags() != 0)
      continue;
    inputs.push_back("[" + absl::StrJoin(row, ", ") + "]");
    expected.push_back({op.name, inputs.back(),
                        absl::StrCat(outcome.results[0].signed_bits(), ", ",
                                     outcome.results[1].signed_bits()),
                        IsWrongNatively(op, arguments, outcome.results[0])});
  } while (NextIndex(shape, choice));
  return inputs;
}

std::string Output(const std::vector<std::string>& command,
                   const std::string& input) {
  const absl::StatusOr<ChildResult> result = RunCommand(command, {}, input);
  EXPECT_TRUE(result.ok() && result->succeeded())
      << command[0] << ": "
      << (result.ok() ? result->err.substr(0, 2000)
                      : result.status().ToString());
  return result.ok() ? result->out : "";
}

std::string RunNatively(const std::string& program) {
  const std::string prefix = std::getenv("MLIR_PREFIX");
  // Bytecode, since the parser reads decimal f80 and f128 constants as doubles.
  const std::string lowered =
      Output({prefix + "/bin/mlir-opt", "--math-expand-ops=ops=clampf",
              "--convert-math-to-funcs", "--lower-affine",
              "--convert-scf-to-cf", "--arith-expand", "--convert-to-llvm",
              "--reconcile-unrealized-casts", "--emit-bytecode"},
             program);
  return Output({prefix + "/bin/mlir-runner", "--entry-point-result=void",
                 "--shared-libs=" + prefix + "/lib/libmlir_c_runner_utils.so"},
                lowered);
}

TEST(BoundaryValues, NativeCodeDisagreesOnlyWhereItIsWrong) {
  const std::unique_ptr<mlir::MLIRContext> context = MakeContext();
  std::mt19937_64 random(1);  // NOLINT(bugprone-random-generator-seed)
  std::vector<Expectation> expected;
  std::string program;
  std::string calls;
  for (const auto [number, op] : llvm::enumerate(AllCases())) {
    const std::string name = absl::StrCat("f", number);
    const std::string function =
        CaseFunction(op, name, mlir::parseType(op.result_type, context.get()));
    const absl::StatusOr<OwnedModule> module =
        ParseModule(function, op.name, *context);
    ASSERT_TRUE(module.ok()) << module.status();
    const std::vector<std::string> inputs = InterpretCase(
        op, **module, mlir::parseType(op.operand_type, context.get()), random,
        expected);
    ASSERT_FALSE(inputs.empty()) << op.name << " is never defined";
    absl::StrAppend(&program, function, CaseDriver(op, name, inputs), "\n");
    absl::StrAppend(&calls, "call @", name, "_run() : () -> ()\n");
  }
  const std::vector<std::string> lines = absl::StrSplit(
      RunNatively(program + "func.func @main() {\n" + calls + "return\n}\n"),
      '\n', absl::SkipEmpty());
  ASSERT_EQ(lines.size(), expected.size());
  RecordProperty("results", std::ssize(lines));

  std::map<std::string, std::string> disagreements;
  for (const auto [wanted, line] : llvm::zip(expected, lines)) {
    if (wanted.line == line || wanted.is_wrong_natively) continue;
    absl::StrAppend(&disagreements[wanted.case_name], wanted.inputs, " gives ",
                    wanted.line, ", natively ", line, "\n");
  }
  EXPECT_THAT(disagreements, testing::IsEmpty());
}

}  // namespace
}  // namespace morph::interpreter
