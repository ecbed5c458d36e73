#ifndef SOURCE_TRIAGE_CASE_H_
#define SOURCE_TRIAGE_CASE_H_

#include <cstdint>
#include <string>
#include <vector>

#include "source/oracle/verdict.h"
#include "source/triage/culprit.h"
#include "source/triage/effect.h"

namespace morph {

enum class BugKind : uint8_t {
  kWrongCode,
  kCrash,
  kInvalidIr,
  kHang,
  kNondeterministic,
  kOwnFault,  // In mlir-morph, not in the compiler.
};

llvm::ArrayRef<llvm::StringLiteral> NamesOf(BugKind);
// The verdict must be a bug, or our own fault.
BugKind BugKindOf(const Verdict& verdict);
// With what it takes to see a bug of this kind again.
Checker CheckerFor(BugKind kind, const Checker& checker);

// What experiments on a reduced reproducer tell of a bug's cause.
struct Cause {
  static void Fields(auto& self, auto field) {
    field("diagnosed", self.diagnosed);
    Culprit::Fields(self.culprit, field);
    field("effect", self.effect);
    field("ops", self.ops);
    field("switches", self.switches);
  }

  // If not, only the ops are known.
  bool diagnosed = false;
  Culprit culprit;
  Effect effect = Effect::kUnknown;
  // The reproducer's ops, without those that any program needs. Sorted.
  std::vector<std::string> ops;
  // The options of the pass that the bug needs, but for sizes and factors.
  std::vector<std::string> switches;
};

// One reproducer, and all that was seen of it.
struct Case {
  // Those that a finding shows of its first case.
  static void ShownFields(auto& self, auto field) {
    field("kind", self.kind);
    field("pass", self.pass);
    field("pipeline", self.pipeline);
    field("tool", self.tool);
    field("tool_arguments", self.tool_arguments);
    field("lower", self.lower);
    field("runner", self.runner);
    field("compiler_version", self.compiler_version);
    field("tool_version", self.tool_version);
    field("mlir_version", self.mlir_version);
    field("reason", self.reason);
    field("signature", self.signature);
    field("symptom", self.symptom);
    field("confirmed_natively", self.confirmed_natively);
    field("native_note", self.native_note);
    field("input_preparation", self.input_preparation);
    field("result_preparation", self.result_preparation);
    field("expected", self.expected);
    field("actual", self.actual);
    field("ir_after", self.ir_after);
    field("diagnostics", self.diagnostics);
    field("stack", self.stack);
    field("crashed_in_verifier", self.crashed_in_verifier);
    field("op_count", self.op_count);
    field("reduced", self.reduced);
    field("transformations", self.transformations);
    field("seed", self.seed);
    Cause::Fields(self.cause, field);
  }
  static void Fields(auto& self, auto field) {
    ShownFields(self, field);
    field("entry_result", self.entry_result);
    field("loading_flags", self.loading_flags);
    field("has_unregistered_parts", self.has_unregistered_parts);
    field("extended_program", self.extended_program);
    field("reproducer", self.reproducer);
    field("seed_module", self.seed_module);
    field("log", self.log);
  }

  // Equal for the same reproducer, pipeline and tool.
  std::string Id() const;

  BugKind kind = BugKind::kWrongCode;
  std::string pass;
  std::string pipeline;
  // The --tool, if any.
  std::string tool;
  std::vector<std::string> tool_arguments;
  // The --lower and the --runner that showed wrong code.
  std::string lower;
  std::string runner;
  std::string compiler_version;
  // Of mlir-morph, and of the MLIR that it is built on.
  std::string tool_version;
  std::string mlir_version;
  std::string reason;
  std::string signature;
  Verdict::Symptom symptom = Verdict::Symptom::kNone;
  bool confirmed_natively = false;
  // The passes that machine code needed before the usual lowering.
  std::string input_preparation;
  std::string result_preparation;
  // Why machine code does not show wrong code.
  std::string native_note;
  std::string expected;
  std::string actual;
  std::string ir_after;
  std::string diagnostics;
  std::vector<std::string> stack;
  bool crashed_in_verifier = false;
  int64_t op_count = 0;
  // Whether reduction came to its end in time.
  bool reduced = true;
  // The kinds in the shrunk log. Sorted.
  std::vector<std::string> transformations;
  std::string seed;
  Cause cause;

  // The type of @main's result, as mlir-runner takes it.
  std::string entry_result = "void";
  // The flags that any tool needs to read it, such as plugins.
  std::vector<std::string> loading_flags;
  // Its reproducer or its seed.
  bool has_unregistered_parts = false;
  // The mlir-morph to use where stock tools lack its dialects or passes.
  std::string extended_program;

  std::string reproducer;
  std::string seed_module;
  // A binary log in base64.
  std::string log;
};

}  // namespace morph

#endif  // SOURCE_TRIAGE_CASE_H_
