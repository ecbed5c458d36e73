#ifndef SOURCE_CAMPAIGN_FINDING_H_
#define SOURCE_CAMPAIGN_FINDING_H_

#include <cstdint>
#include <string>
#include <vector>

#include "llvm/Support/JSON.h"
#include "mlir/IR/BuiltinOps.h"

namespace morph {

inline constexpr int kFolderFormatVersion = 1;

// The kind of a finding that is a fault in mlir-morph, not in the compiler.
inline constexpr char kOwnFault[] = "own-fault";

// A repeat whose kind, ops or options differ so much that it may be another
// bug.
struct SimilarCase {
  static void Fields(auto& self, auto field) {
    field("kind", self.kind);
    field("pipeline", self.pipeline);
    field("ops", self.ops);
    field("switches", self.switches);
    field("reproducer", self.reproducer);
  }

  std::string kind;
  std::string pipeline;
  std::vector<std::string> ops;
  std::vector<std::string> switches;
  std::string reproducer;
};

llvm::json::Value toJSON(const SimilarCase& similar);
bool fromJSON(const llvm::json::Value& json, SimilarCase& similar,
              llvm::json::Path);

// One bug: the contents of its finding.json, and of the files beside that.
struct Finding {
  static void Fields(auto& self, auto field) {
    field("format_version", self.format_version);
    field("name", self.name);
    field("kind", self.kind);
    field("pass", self.pass);
    field("pipeline", self.pipeline);
    field("tool", self.tool);
    field("tool_version", self.tool_version);
    field("mlir_version", self.mlir_version);
    field("reason", self.reason);
    field("signature", self.signature);
    field("symptom", self.symptom);
    field("confirmed_natively", self.confirmed_natively);
    field("native_note", self.native_note);
    field("expected", self.expected);
    field("actual", self.actual);
    field("ir_after", self.ir_after);
    field("stack", self.stack);
    field("commands", self.commands);
    field("op_count", self.op_count);
    field("ops", self.ops);
    field("switches", self.switches);
    field("faulty_op", self.faulty_op);
    field("clues", self.clues);
    field("similar", self.similar);
    field("transformations", self.transformations);
    field("seed", self.seed);
    field("origins", self.origins);
    field("repeats", self.repeats);
  }

  std::string Title() const;
  SimilarCase AsCase() const {
    return {kind, pipeline, ops, switches, reproducer};
  }

  int format_version = kFolderFormatVersion;
  std::string name;
  std::string kind;
  std::string pass;
  std::string pipeline;
  std::string tool;
  std::string tool_version;
  std::string mlir_version;
  std::string reason;
  std::string signature;
  std::string symptom;
  bool confirmed_natively = false;
  // Why machine code does not show wrong code.
  std::string native_note;
  std::string expected;
  std::string actual;
  std::string ir_after;
  std::vector<std::string> stack;
  std::string commands;
  int64_t op_count = 0;
  // The reproducer's ops, without those that any program needs. Sorted.
  std::vector<std::string> ops;
  // The options of a drawn pass that the bug needs, but for sizes and factors.
  std::vector<std::string> switches;
  // As in Diagnosis.
  std::string faulty_op;
  std::vector<std::string> clues;
  std::vector<SimilarCase> similar;
  // The kinds in the shrunk log. Sorted.
  std::vector<std::string> transformations;
  std::string seed;
  // What reduced to this bug: hashes of seeds and shrunk logs for wrong code,
  // and else signatures.
  std::vector<std::string> origins;
  int64_t repeats = 0;

  std::string reproducer;
  std::string seed_module;
  std::string log;
};

// Sets `op_count` and `ops`.
void NoteOps(mlir::ModuleOp reproducer, Finding& finding);

// Whether a repeat would make the better report.
bool IsMoreConvincing(const Finding& repeat, const Finding& known);

void AddRepeat(Finding& known, const Finding& repeat);

struct Absorbed {
  // Where the bug is now.
  const Finding* finding = nullptr;
  bool is_new = false;
  // Earlier findings that turned out to be this bug too, and were removed.
  std::vector<Finding> duplicates;
};

// Counts `found` as a repeat of the same bug, which it replaces if it is more
// convincing, or else adds it, under its own name if it has one that is free.
// Only a repeat without a name, of another kind or pass, renames a finding.
Absorbed Absorb(std::vector<Finding>& findings, Finding found);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_FINDING_H_
