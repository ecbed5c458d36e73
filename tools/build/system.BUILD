load("@bazel_tools//tools/cpp:unix_cc_toolchain_config.bzl", "cc_toolchain_config")
load("@rules_cc//cc:defs.bzl", "cc_library", "cc_toolchain")

package(default_visibility = ["//visibility:public"])

exports_files([
    "mlir-tblgen",
    "protoc",
    "versions.txt",
])

cc_library(
    name = "mlir",
    linkopts = [
        "-L%{prefix}/lib",
        "-Wl,-rpath,%{prefix}/lib",
    ] + ["%{mlir}"],
)

cc_library(
    name = "abseil",
    linkopts = ["%{abseil}"],
)

cc_library(
    name = "protobuf",
    linkopts = ["%{protobuf}"],
)

cc_library(
    name = "seccomp",
    linkopts = ["-lseccomp"],
)

cc_library(
    name = "gtest",
    linkopts = ["%{gtest}"],
)

cc_library(
    name = "gtest_main",
    linkopts = ["-lgtest_main"],
    deps = [":gtest"],
)

filegroup(name = "nothing")

cc_toolchain_config(
    name = "clang_config",
    abi_libc_version = "local",
    abi_version = "local",
    compile_flags = [
        "-isystem%{prefix}/include",
        "-fno-exceptions",
        "-ffp-contract=off",
        "-fvisibility-inlines-hidden",
    ],
    compiler = "clang",
    cpu = "local",
    cxx_builtin_include_directories = ["%{include_directories}"],
    cxx_flags = [
        "-std=c++20",
        # Module maps serve layering_check alone, and headers stay text.
        "-Xclang",
        "-fno-cxx-modules",
    ],
    dbg_compile_flags = ["-g"],
    host_system_name = "local",
    link_flags = [
        "-fuse-ld=lld",
        "-Wl,--as-needed",
    ],
    link_libs = [
        "-lstdc++",
        "-lm",
    ],
    opt_compile_flags = [
        "-O2",
        "-DNDEBUG",
    ],
    target_libc = "local",
    target_system_name = "local",
    tool_paths = {
        "ar": "%{ar}",
        "cpp": "%{clang}",
        "gcc": "%{clang}",
        "gcov": "/bin/false",
        "ld": "%{clang}",
        "llvm-cov": "/bin/false",
        "nm": "/bin/false",
        "objcopy": "/bin/false",
        "objdump": "/bin/false",
        "strip": "%{strip}",
    },
    toolchain_identifier = "clang",
)

cc_toolchain(
    name = "clang",
    all_files = "versions.txt",
    compiler_files = "versions.txt",
    dwp_files = ":nothing",
    linker_files = "versions.txt",
    module_map = "system.modulemap",
    objcopy_files = ":nothing",
    strip_files = ":nothing",
    toolchain_config = ":clang_config",
)

toolchain(
    name = "toolchain",
    toolchain = ":clang",
    toolchain_type = "@bazel_tools//tools/cpp:toolchain_type",
)
