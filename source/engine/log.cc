#include "source/engine/log.h"

#include <memory>
#include <utility>

#include "absl/strings/str_cat.h"
#include "google/protobuf/io/tokenizer.h"
#include "google/protobuf/io/zero_copy_stream_impl_lite.h"
#include "google/protobuf/text_format.h"
#include "google/protobuf/util/json_util.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/JSON.h"
#include "protos/log.pb.h"
#include "source/engine/message_fields.h"
#include "source/engine/registry.h"
#include "source/ir/limits.h"
#include "source/support/files.h"
#include "source/support/status.h"
#include "source/support/version.h"

namespace morph {
namespace {

namespace pb = google::protobuf;

std::string FingerprintText(Original& original) {
  return absl::StrCat(absl::Hex(original.fingerprint(), absl::kZeroPad16));
}

const pb::OneofDescriptor* KindOneof() {
  return protos::Transformation::descriptor()->oneof_decl(0);
}

struct FirstTextError : pb::io::ErrorCollector {
  void AddError(int line, int column, const std::string& text) override {
    if (message.empty()) {
      message = absl::StrCat(":", line + 1, ":", column + 1, ": ", text);
    }
  }
  std::string message;
};

// Protobuf's own limit on recursion does not cover an Any within an Any.
absl::Status CheckNesting(llvm::StringRef text, llvm::StringRef name) {
  pb::io::ArrayInputStream input(text.data(), static_cast<int>(text.size()));
  FirstTextError left_to_the_parser;
  pb::io::Tokenizer tokens(&input, &left_to_the_parser);
  tokens.set_comment_style(pb::io::Tokenizer::SH_COMMENT_STYLE);
  tokens.set_allow_multiline_strings(name.ends_with(".json"));
  for (int depth = 0; tokens.Next();) {
    const pb::io::Tokenizer::Token& token = tokens.current();
    if (token.type != pb::io::Tokenizer::TYPE_SYMBOL) continue;
    if (llvm::StringRef("}>]").contains(token.text) && depth > 0) --depth;
    if (llvm::StringRef("{<[").contains(token.text) && ++depth > kMaxNesting) {
      return Error(name + ":" + llvm::Twine(token.line + 1) + ":" +
                   llvm::Twine(token.column + 1) + ": " +
                   PastTheNestingLimit());
    }
  }
  return absl::OkStatus();
}

absl::Status DecodeJson(const std::string& text, llvm::StringRef name,
                        protos::Log& log) {
  const auto status = pb::util::JsonStringToMessage(text, &log);
  if (status.ok()) return absl::OkStatus();
  // Protobuf gives no line and column for a syntax error.
  llvm::Expected<llvm::json::Value> syntax = llvm::json::parse(text);
  return Error(name + (syntax ? ": not a log that this build can read: " +
                                    status.message().as_string()
                              : ": damaged JSON at " +
                                    llvm::toString(syntax.takeError())));
}

absl::Status Decode(llvm::StringRef contents, llvm::StringRef name,
                    protos::Log& log) {
  const pb::LogSilencer silence;
  if (!name.ends_with(".json") && !name.ends_with(".txtpb")) {
    if (log.ParseFromArray(contents.data(), contents.size())) {
      return absl::OkStatus();
    }
    return Error(name +
                 ": not a binary log, or a damaged one (the name of a text log "
                 "ends in .json or .txtpb)");
  }
  if (llvm::hasUTF16ByteOrderMark({contents.data(), contents.size()})) {
    return Error(name + ": the file is UTF-16; save it as UTF-8");
  }
  contents.consume_front("\xEF\xBB\xBF");
  MORPH_RETURN_IF_ERROR(CheckNesting(contents, name));
  if (name.ends_with(".json")) return DecodeJson(contents.str(), name, log);
  FirstTextError error;
  pb::TextFormat::Parser parser;
  parser.RecordErrorsTo(&error);
  if (parser.ParseFromString(contents.str(), &log)) return absl::OkStatus();
  return Error(name + error.message);
}

// These two give null for a kind that is not registered.
std::shared_ptr<const pb::Message> BuiltInMessage(
    const std::shared_ptr<protos::Log>& owner,
    const protos::Transformation& entry) {
  const pb::Reflection* reflection = protos::Transformation::GetReflection();
  const auto* field = reflection->GetOneofFieldDescriptor(entry, KindOneof());
  if (!field || !FindKind(field->message_type())) return nullptr;
  return {owner, &reflection->GetMessage(entry, field)};
}

std::shared_ptr<const pb::Message> Unpack(const pb::Any& packed) {
  const TransformationKind* kind =
      FindKind(pb::DescriptorPool::generated_pool()->FindMessageTypeByName(
          llvm::StringRef(packed.type_url()).rsplit('/').second.str()));
  if (!kind) return nullptr;
  const pb::LogSilencer silence;
  std::shared_ptr<pb::Message> message(kind->prototype->New());
  return packed.UnpackTo(message.get()) ? message : nullptr;
}

}  // namespace

protos::LogHeader MakeLogHeader(Original& original,
                                const FuzzerOptions& options) {
  protos::LogHeader header;
  header.set_format_version(kLogFormatVersion);
  header.set_tool_version(kToolVersion);
  header.set_mlir_version(kMlirVersion);
  header.set_seed(options.seed);
  header.set_fingerprint(FingerprintText(original));
  protos::FuzzOptions& given = *header.mutable_options();
  given.set_mode(NameOf(options.mode));
  given.set_transformations(options.transformations);
  given.mutable_passes()->Add(options.passes.begin(), options.passes.end());
  given.mutable_dialects()->Add(options.dialects.begin(),
                                options.dialects.end());
  return header;
}

bool IsLogOf(const Log& log, Original& original) {
  return log.header.fingerprint() == FingerprintText(original);
}

std::string SerializeLog(const Log& log, llvm::StringRef name) {
  llvm::DenseMap<const pb::Descriptor*, const pb::FieldDescriptor*> fields;
  for (int i = 0; i < KindOneof()->field_count(); ++i) {
    fields[KindOneof()->field(i)->message_type()] = KindOneof()->field(i);
  }
  pb::Arena arena;
  protos::Log& whole = *pb::Arena::CreateMessage<protos::Log>(&arena);
  *whole.mutable_header() = log.header;
  for (const Step& step : log.steps) {
    protos::Transformation* entry = whole.add_transformations();
    entry->set_serial(step.serial);
    if (const auto* field = fields.lookup(step.message->GetDescriptor())) {
      protos::Transformation::GetReflection()
          ->MutableMessage(entry, field)
          ->CopyFrom(*step.message);
    } else {
      entry->mutable_downstream()->PackFrom(*step.message);
    }
  }
  std::string text;
  if (name.ends_with(".json")) {
    pb::util::JsonPrintOptions style;
    style.add_whitespace = true;
    style.preserve_proto_field_names = true;
    // This fails only on a message that could not have been parsed.
    (void)pb::util::MessageToJsonString(whole, &text, style);
  } else if (name.ends_with(".txtpb")) {
    pb::TextFormat::Printer printer;
    printer.SetExpandAny(true);
    printer.PrintToString(whole, &text);
  } else {
    whole.SerializeToString(&text);
  }
  return text;
}

absl::StatusOr<Log> ParseLog(llvm::StringRef contents, llvm::StringRef name) {
  const auto whole = std::make_shared<protos::Log>();
  MORPH_RETURN_IF_ERROR(Decode(contents, name, *whole));
  Log log = {.header = whole->header()};
  if (log.header.format_version() == 0 || log.header.fingerprint().empty()) {
    return Error(name + ": the log has no header; it may have been cut short");
  }
  if (log.header.format_version() > kLogFormatVersion) {
    return Error(name + ": the log has format " +
                 llvm::Twine(log.header.format_version()) +
                 ", which needs a newer mlir-morph");
  }
  for (const protos::Transformation& entry : whole->transformations()) {
    auto message = entry.has_downstream() ? Unpack(entry.downstream())
                                          : BuiltInMessage(whole, entry);
    if (!message || HasUnknownParts(entry) || HasUnknownParts(*message)) {
      return Error(name + ": transformation " +
                   llvm::Twine(log.steps.size() + 1) +
                   " is of a kind that this build does not know; the log is "
                   "damaged or needs " +
                   (entry.has_downstream()
                        ? "the plugin for " + entry.downstream().type_url()
                        : "a newer mlir-morph"));
    }
    log.steps.push_back({entry.serial(), std::move(message)});
  }
  return log;
}

absl::Status SaveLog(const Log& log, llvm::StringRef path) {
  return WriteFile(path, SerializeLog(log, path));
}

absl::StatusOr<Log> LoadLog(llvm::StringRef path) {
  MORPH_ASSIGN_OR_RETURN(const std::string contents, ReadFile(path));
  return ParseLog(contents, path);
}

}  // namespace morph
