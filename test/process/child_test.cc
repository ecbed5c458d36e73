#include "source/process/child.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <string>
#include <vector>

#include "absl/time/clock.h"
#include "gtest/gtest.h"
#include "source/process/external_test.h"
#include "source/support/files.h"

namespace morph {
namespace {

using End = ChildResult::End;

ChildResult Shell(const std::string& script, const ChildLimits& limits = {}) {
  return RunCommand({"sh", "-c", script}, limits).value();
}

bool IsAlive(const std::string& pid) { return kill(std::stoi(pid), 0) == 0; }

bool Eventually(llvm::function_ref<bool()> holds) {
  for (int i = 0; i < 3000 && !holds(); ++i) {
    absl::SleepFor(absl::Milliseconds(10));
  }
  return holds();
}

TEST(ChildTest, CapturesStreamsAndStatus) {
  const std::string input(1 << 20, 'x');
  const ChildResult result =
      RunCommand({"sh", "-c", "cat; echo \"$0\" >&2; exit 3", "a 'b' $c"}, {},
                 input)
          .value();
  EXPECT_EQ(result.out, input);
  EXPECT_EQ(result.err, "a 'b' $c\n");
  EXPECT_EQ(result.DescribeEnd(), "exited with status 3");
  EXPECT_EQ(Shell("kill -SEGV $$").end, End::kSignalled);
}

TEST(ChildTest, NamesAProgramThatCannotStart) {
  EXPECT_EQ(RunCommand({"/no/such"}, {}).status().message(),
            "cannot run /no/such: No such file or directory");
  EXPECT_FALSE(ExternalTest::Create({.command = {"no-such-program"}}).ok());
}

TEST(ChildTest, StopsAtEachLimit) {
  const absl::Duration brief = absl::Milliseconds(100);
  EXPECT_EQ(Shell("sleep 100", {.wall_time = brief}).end, End::kTimedOut);
  EXPECT_EQ(Shell("while :; do :; done", {.cpu_time = brief}).end,
            End::kTimedOut);
  const ChildResult flood = Shell("yes", {.output_bytes = 1000});
  EXPECT_EQ(flood.end, End::kFlooded);
  EXPECT_EQ(flood.out.size(), 1000);
  const auto grow = [] {
    const std::string ballast(300 << 20, 'x');
    absl::SleepFor(absl::Seconds(100));
    return ballast;
  };
  EXPECT_EQ(RunForked(grow, {.resident_bytes = 200 << 20})->end,
            End::kOutOfMemory);
}

TEST(ChildTest, LeavesNoDaemonBehind) {
  const ChildResult result =
      Shell("setsid sh -c 'sleep 100 >/dev/null & echo $!'");
  EXPECT_TRUE(result.succeeded());
  EXPECT_FALSE(IsAlive(result.out));
}

TEST(ChildTest, LeavesNothingBehindWhenKilled) {
  const std::string path = testing::TempDir() + "/daemon";
  const pid_t victim = fork();
  if (victim == 0) {
    Shell("setsid sleep 100 & echo $! > " + path + "; wait");
    _exit(0);
  }
  ASSERT_TRUE(Eventually([&] { return !ReadFile(path).value_or("").empty(); }));
  const std::string daemon = *ReadFile(path);
  EXPECT_TRUE(IsAlive(daemon));
  kill(victim, SIGKILL);
  waitpid(victim, nullptr, 0);
  EXPECT_TRUE(Eventually([&] { return !IsAlive(daemon); }));
}

TEST(ChildTest, ForkReturnsItsAnswerOrItsSignal) {
  EXPECT_EQ(RunForked([] { return std::string("answer"); }, {})->out, "answer");
  EXPECT_EQ(RunForked([]() -> std::string { abort(); }, {})->code, SIGABRT);
}

TEST(ChildTest, ServerLivesOnUntilItDies) {
  ForkedServer server([count = 0](llvm::StringRef request) mutable {
    if (request == "abort") abort();
    while (request == "spin") getpid();
    return std::to_string(++count) + request.str();
  });
  const std::string large(1 << 20, 'x');
  EXPECT_EQ(server.Ask("a", {})->out, "1a");
  EXPECT_EQ(server.Ask(large, {})->out, "2" + large);
  EXPECT_EQ(server.Ask("abort", {})->code, SIGABRT);
  EXPECT_EQ(server.Ask("b", {})->out, "1b");
  EXPECT_EQ(server.Ask("spin", {.cpu_time = absl::Milliseconds(50)})->end,
            End::kTimedOut);
  EXPECT_EQ(server.Ask("", {})->out, "1");
}

TEST(ExternalTestTest, AnswersEachCandidate) {
  const auto context = MakeContext();
  const OwnedModule yes = *ParseModule("module @yes {}", "yes", *context);
  const OwnedModule no = *ParseModule("module @no {}", "no", *context);
  const auto test =
      *ExternalTest::Create({.command = {"grep", "@yes"}, .jobs = 2});
  EXPECT_EQ(*test->Test({*no, *yes, *yes}),
            (std::vector<bool>{false, true, true}));

  const auto slow = *ExternalTest::Create(
      {.command = {"tail", "-f"}, .timeout = absl::Milliseconds(50)});
  EXPECT_EQ(*slow->Test({*yes}), std::vector<bool>{false});
  EXPECT_EQ(slow->timeouts(), 1);
}

}  // namespace
}  // namespace morph
