// A libFuzzer target. An input is one byte that picks the format, then a log,
// which is replayed on the test module that its header's seed picks.

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "source/engine/fuzzer.h"
#include "source/engine/log.h"
#include "source/engine/message_fields.h"
#include "source/engine/replayer.h"
#include "test/fuzzing/damage.h"
#include "test/modules/test_modules.h"

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t capacity);

namespace morph {
namespace {

mlir::ModuleOp ModuleFor(uint64_t seed) {
  static const auto* const modules =
      new std::vector(TestModules({"test/modules", "source/campaign/seeds"}));
  return *(*modules)[seed % modules->size()].module;
}

const char* FormatOf(uint8_t choice) {
  return choice == 't' ? "log.txtpb" : choice == 'j' ? "log.json" : "log";
}

absl::StatusOr<Log> Decode(const uint8_t* data, size_t size) {
  if (size == 0) return ParseLog("", "log");
  return ParseLog({reinterpret_cast<const char*>(data) + 1, size - 1},
                  FormatOf(data[0]));
}

Log FreshLog(Random& random) {
  const FuzzerOptions options = {
      .seed = random.Bits(),
      .transformations = 1 + random.Below(20),
      .mode = random.Percent(70) ? Mode::kPreserve : Mode::kMutate,
      .donors = {ModuleFor(random.Bits())}};
  Original original(ModuleFor(options.seed));
  return {MakeLogHeader(original, options), Fuzz(original, options).steps};
}

void Garble(std::string& text) {
  const size_t size = text.size();
  text.resize(size + 16);
  text.resize(LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(text.data()), size,
                               text.size()));
  // Protobuf refuses a string that is not UTF-8.
  for (char& byte : text) byte &= 0x7f;
}

void MutateStep(Log& log, Random& random) {
  constexpr int kOriginalIds = 150;
  std::vector<Id> ids;
  for (const Step& step : log.steps) {
    RewriteIds(step, [&](Id id) { return ids.emplace_back(id); });
  }
  Step& step = log.steps[random.Below(log.steps.size())];
  const bool any_kind = random.Percent(15);
  const auto* source = any_kind
                           ? random.Pick(TransformationKinds()).second.prototype
                           : step.message.get();
  const std::shared_ptr<google::protobuf::Message> message(source->New());
  message->CopyFrom(*source);
  for (int left = any_kind ? 8 : random.Below(3); left > 0; --left) {
    Damage(*message, random, Garble);
  }
  step = RewriteIds({step.serial, message}, [&](Id id) {
    if (random.Percent(75)) return id;
    return ids.empty() || random.Coin() ? random.Below(kOriginalIds)
                                        : random.Pick(ids);
  });
}

}  // namespace

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size,
                                          size_t capacity, unsigned seed) {
  Random random(seed);
  if (random.Percent(15)) return LLVMFuzzerMutate(data, size, capacity);
  absl::StatusOr<Log> log = Decode(data, size);
  if (!log.ok() || log->steps.empty() || random.Percent(3)) {
    log = FreshLog(random);
  } else {
    MutateStep(*log, random);
  }
  const char format = random.Pick({'b', 'b', 'b', 'b', 't', 'j'});
  const std::string input = format + SerializeLog(*log, FormatOf(format));
  size = std::min(capacity, input.size());
  std::copy_n(input.begin(), size, data);
  return size;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const absl::StatusOr<Log> log = Decode(data, size);
  if (!log.ok()) return 0;
  for (const Step& step : log->steps) Describe(step);
  Original original(ModuleFor(log->header.seed()));
  const Replayed replayed = Replay(original, log->steps);
  // Aborts unless the variant is valid, also as text.
  ParseModule(PrintModule(*replayed.module), "variant", TestContext()).value();
  return 0;
}

}  // namespace morph
