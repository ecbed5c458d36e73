workspace(name = "mlir_morph")

load("//tools/build:system.bzl", "system_repository")

system_repository(name = "system")

register_toolchains("@system//:toolchain")

# Bazel would download these four. Debian ships two, and the others are unused.
local_repository(
    name = "rules_cc",
    path = "/usr/share/bazel/rules/cc",
)

local_repository(
    name = "bazel_skylib",
    path = "/usr/share/bazel/tools/skylib",
)

local_repository(
    name = "rules_python",
    path = "tools/build/stubs/rules_python",
)

local_repository(
    name = "remote_coverage_tools",
    path = "tools/build/stubs/remote_coverage_tools",
)
