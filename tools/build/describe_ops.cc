// Usage: describe_ops JSON...
// Prints what op_definitions.cc needs of ODS records, which
// `llvm-tblgen --dump-json` wrote: lines of a key, a tab and a JSON value.

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/xxhash.h"

namespace {

using llvm::StringRef;
using llvm::json::Array;
using llvm::json::Object;
using llvm::json::Value;

constexpr size_t kMostCases = 64;

class Record {
 public:
  Record(const Object* all, const Object* fields)
      : all_(all), fields_(fields) {}

  explicit operator bool() const { return fields_ != nullptr; }

  StringRef Text(StringRef field) const {
    return fields_ ? fields_->getString(field).value_or("") : "";
  }
  int64_t Number(StringRef field) const {
    return fields_ ? fields_->getInteger(field).value_or(0) : 0;
  }
  bool Is(StringRef kind) const {
    return llvm::is_contained(List("!superclasses"), Value(kind));
  }
  const Array& List(StringRef field) const {
    static const Array* const none = new Array;
    const Array* list = fields_ ? fields_->getArray(field) : nullptr;
    return list ? *list : *none;
  }
  Record Named(const Value* reference) const {
    const Object* link = reference ? reference->getAsObject() : nullptr;
    return {all_, link ? all_->getObject(link->getString("def").value_or(""))
                       : nullptr};
  }
  Record Field(StringRef field) const {
    return Named(fields_ ? fields_->get(field) : nullptr);
  }

  // The constraints of a dag such as `(ins I32:$x)`, with their names.
  std::vector<std::pair<Record, StringRef>> Dag(StringRef field) const {
    std::vector<std::pair<Record, StringRef>> parts;
    for (const Value& part :
         Record(all_, fields_->getObject(field)).List("args")) {
      const Array& pair = *part.getAsArray();
      const Record record = Named(&pair[0]);
      parts.emplace_back(
          record.Is("OpVariable") ? record.Field("constraint") : record,
          pair[1].getAsString().value_or(""));
    }
    return parts;
  }

 private:
  const Object* all_;
  const Object* fields_;
};

// The text from `start` to the `>` that closes its first `<`; empty if none
// does.
StringRef UpToClosingAngle(StringRef start) {
  int depth = 0;
  for (size_t i = 0; i < start.size(); ++i) {
    depth += start[i] == '<';
    if (start[i] == '>' && start[i - 1] != '-' && --depth == 0) {
      return start.take_front(i + 1);
    }
  }
  return "";
}

// The types and attributes that a piece of documentation spells out.
void Mine(StringRef text, std::set<std::string>& types,
          std::set<std::string>& attributes) {
  const auto in_name = [](char c) {
    return llvm::isAlnum(c) || c == '_' || c == '.';
  };
  for (size_t i = 0; i < text.size(); ++i) {
    if (i > 0 && in_name(text[i - 1])) continue;
    const StringRef rest = text.substr(i);
    const bool has_sigil = rest.front() == '!' || rest.front() == '#';
    const StringRef name =
        rest.drop_front(has_sigil).take_while(in_name).rtrim('.');
    const bool has_body =
        rest.drop_front(has_sigil + name.size()).starts_with("<");
    if (has_sigil ? !name.contains('.') && !has_body
                  : !has_body || !llvm::is_contained({"tensor", "memref",
                                                      "vector", "affine_map"},
                                                     name)) {
      continue;
    }
    const StringRef whole =
        has_body ? UpToClosingAngle(rest) : rest.take_front(1 + name.size());
    if (whole.empty() || whole.contains("...") || whole.size() > 400) continue;
    (rest.front() == '#' || name == "affine_map" ? attributes : types)
        .emplace(whole);
  }
}

std::vector<std::string> CodeBlocks(StringRef description) {
  std::vector<std::string> blocks;
  bool inside = false;
  for (const StringRef part : llvm::split(description, "```")) {
    if (std::exchange(inside, !inside))
      blocks.emplace_back(part.split('\n').second);
  }
  return blocks;
}

std::vector<std::string> EnumSpellings(const Record& attribute) {
  const Record own = attribute.Field("enum");
  const Record cases = own ? own : attribute;
  const std::string dialect = attribute.Field("dialect").Text("name").str();
  const std::string mnemonic = attribute.Text("mnemonic").str();
  std::vector<std::string> spellings;
  for (const Value& reference : cases.List("enumerants")) {
    const Record one = cases.Named(&reference);
    const std::string word = one.Text("str").str();
    if (!own) {
      spellings.push_back(llvm::formatv("{0} : i{1}", one.Number("value"),
                                        cases.Number("bitwidth")));
    } else if (attribute.Text("assemblyFormat").contains("`<`")) {
      spellings.push_back(
          llvm::formatv("#{0}.{1}<{2}>", dialect, mnemonic, word));
    } else {
      spellings.push_back(
          llvm::formatv("#{0}<{1} {2}>", dialect, mnemonic, word));
    }
    if (spellings.size() == kMostCases) break;
  }
  return spellings;
}

class Describer {
 public:
  void Read(const Object& all) {
    for (const auto& [name, fields] : all) {
      const Record record(&all, fields.getAsObject());
      if (record.Is("Op")) ReadOp(record);
      if (record.Is("AttrOrTypeDef")) ReadDefinition(record);
      if (record.Is("Dialect")) MineFor(record.Text("name"), record);
    }
  }

  void Print() {
    for (const auto& [dialect, words] : dialects_) {
      lines_.insert_or_assign("dialect " + dialect,
                              Object{{"types", Array(words.types)},
                                     {"attributes", Array(words.attributes)}});
    }
    for (const auto& [key, value] : lines_)
      llvm::outs() << key << "\t" << value << "\n";
  }

 private:
  struct Words {
    std::set<std::string> types;
    std::set<std::string> attributes;
  };

  void MineFor(StringRef dialect, const Record& record) {
    Words& words = dialects_[dialect.str()];
    Mine(record.Text("description"), words.types, words.attributes);
  }

  void ReadDefinition(const Record& record) {
    const std::string dialect = record.Field("dialect").Text("name").str();
    MineFor(dialect, record);
    const std::string name = dialect + "." + record.Text("mnemonic").str();
    Words& words = dialects_[dialect];
    if (name.ends_with('.') || record.Field("enum")) return;
    const bool is_type = record.Is("TypeDef");
    // Where its documentation gives no example, one of these may do.
    for (const char* body : {"", "<>", "<i32>", "<f32>", "<4>", "<\"a\">"}) {
      if (*body && record.Dag("parameters").empty()) break;
      (is_type ? words.types : words.attributes)
          .insert((is_type ? "!" : "#") + name + body);
    }
  }

  // The key of the list of the constraint's cases, or nothing.
  std::string CasesOf(Record constraint, bool in_array = false) {
    for (; constraint; constraint = constraint.Field("baseAttr")) {
      if (const Record element = constraint.Field("elementAttr")) {
        return CasesOf(element, /*in_array=*/true);
      }
      std::vector<std::string> spellings = EnumSpellings(constraint);
      if (spellings.empty()) continue;
      for (std::string& spelling : spellings) {
        if (in_array) spelling = llvm::formatv("[{0}]", spelling);
      }
      std::string key =
          llvm::utohexstr(llvm::xxh3_64bits(llvm::join(spellings, "")));
      lines_.insert_or_assign("cases " + key, Array(spellings));
      return key;
    }
    return "";
  }

  static Value Group(const Record& constraint) {
    return Object{{"arity", constraint.Is("Variadic")   ? "any"
                            : constraint.Is("Optional") ? "optional"
                                                        : "one"},
                  {"segments", constraint.Text("segmentAttrName").str()}};
  }

  static void ReadTraits(const Record& owner, Array& parents,
                         std::string& terminator) {
    for (const Value& reference : owner.List("traits")) {
      const Record trait = owner.Named(&reference);
      ReadTraits(trait, parents, terminator);
      const auto [name, arguments] = trait.Text("trait").split('<');
      const auto last_word = [](StringRef type) {
        return type.substr(type.rfind(':') + 1).trim().str();
      };
      for (const StringRef type :
           llvm::split(arguments.split('>').first, ',')) {
        if (name == "HasParent") parents.push_back(last_word(type));
        if (name == "SingleBlockImplicitTerminator")
          terminator = last_word(type);
      }
    }
  }

  void ReadOp(const Record& op) {
    const StringRef dialect = op.Field("opDialect").Text("name");
    MineFor(dialect, op);
    Array operands;
    Array attributes;
    for (const auto& [constraint, name] : op.Dag("arguments")) {
      if (constraint.Is("TypeConstraint"))
        operands.push_back(Group(constraint));
      if (!constraint.Is("Attr")) continue;
      const StringRef storage = constraint.Text("storageType").trim();
      attributes.push_back(
          Object{{"name", name.str()},
                 {"required", !constraint.Number("isOptional") &&
                                  constraint.Text("defaultValue").empty()},
                 {"storage", storage.substr(storage.rfind(':') + 1).str()},
                 {"cases", CasesOf(constraint)}});
    }
    Array results;
    for (const auto& result : op.Dag("results"))
      results.push_back(Group(result.first));
    Array parents;
    std::string terminator;
    ReadTraits(op, parents, terminator);
    Words own;
    Mine(op.Text("description"), own.types, own.attributes);
    const StringRef record_name = op.Text("!name");
    lines_.insert_or_assign(
        ("op " + dialect + "." + op.Text("opName")).str(),
        Object{{"class", record_name.substr(record_name.find('_') + 1).str()},
               {"operands", std::move(operands)},
               {"results", std::move(results)},
               {"attributes", std::move(attributes)},
               {"regions", op.Dag("regions").size()},
               {"successors", op.Dag("successors").size()},
               {"parent_classes", std::move(parents)},
               {"terminator_class", terminator},
               {"types", Array(own.types)},
               {"examples", Array(CodeBlocks(op.Text("description")))}});
  }

  std::map<std::string, Value> lines_;
  std::map<std::string, Words> dialects_;
};

}  // namespace

int main(int argc, char** argv) {
  const llvm::ExitOnError check("describe_ops: ");
  Describer describer;
  for (const char* path : llvm::ArrayRef(argv, argc).drop_front()) {
    const auto file =
        check(llvm::errorOrToExpected(llvm::MemoryBuffer::getFile(path)));
    describer.Read(*check(llvm::json::parse(file->getBuffer())).getAsObject());
  }
  describer.Print();
}
