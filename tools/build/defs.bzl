"""The macros that this project's BUILD files use."""

load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library", "cc_test")
load("@system//:paths.bzl", "MLIR_PREFIX")

WARNINGS = [
    "-Wall",
    "-Wextra",
    "-Werror",
    "-Wno-missing-designated-field-initializers",
    "-Wno-missing-field-initializers",
    "-Wno-sign-compare",
]

_PCH = "//tools/build:system_headers.pch"

def morph_library(name, deps = [], copts = [], **kwargs):
    """A C++ library on MLIR and abseil. It is linked whole, as its files may register themselves."""
    cc_library(
        name = name,
        additional_compiler_inputs = [_PCH],
        alwayslink = True,
        copts = WARNINGS + ["-include-pch", "$(location {})".format(_PCH)] + copts,
        features = ["layering_check"],
        linkstatic = True,
        deps = deps + ["@system//:abseil", "@system//:mlir"],
        **kwargs
    )

def morph_binary(name, srcs, deps = [], testonly = False, **kwargs):
    """A C++ program."""
    morph_library(name = name + "_main", srcs = srcs, deps = deps, testonly = testonly, visibility = ["//visibility:private"])
    cc_binary(name = name, deps = [name + "_main"], testonly = testonly, **kwargs)

def morph_test(name, srcs, deps = [], size = "medium", **kwargs):
    """A GoogleTest program."""
    morph_library(name = name + "_cases", srcs = srcs, deps = deps, testonly = True)
    cc_test(
        name = name,
        size = size,
        env = {"MLIR_PREFIX": MLIR_PREFIX},
        deps = [name + "_cases", "@system//:gtest_main"],
        **kwargs
    )

def morph_lit_tests(name, srcs, data = [], size = "medium"):
    """Runs srcs under lit, with mlir-morph, FileCheck and MLIR's tools on the path."""
    native.sh_test(
        name = name,
        size = size,
        srcs = ["//test:run_lit.sh"],
        args = ["$(rootpath {})".format(src) for src in srcs],
        data = depset(srcs + data + ["//test:lit.cfg", "//tools:mlir-morph"]).to_list(),
        env = {"MLIR_PREFIX": MLIR_PREFIX},
    )

def morph_embedded_files(name, srcs, function):
    """A C++ file that defines `ArrayRef<EmbeddedFile> morph::FUNCTION()`, with the texts of srcs in order."""
    native.genrule(
        name = name,
        srcs = srcs,
        outs = [name + ".cc"],
        cmd = "$(location //tools/build:embed.sh) {} $(SRCS) > $@".format(function),
        tools = ["//tools/build:embed.sh"],
    )

def morph_proto_library(name, deps = [], **kwargs):
    """Compiles NAME.proto. Its deps are other such libraries."""
    native.filegroup(name = name + "_sources", srcs = [name + ".proto"] + [dep + "_sources" for dep in deps], **kwargs)
    native.genrule(
        name = name + "_protoc",
        srcs = [name + "_sources", "@system//:protoc"],
        outs = [name + ".pb.h", name + ".pb.cc"],
        cmd = "$(location @system//:protoc) --cpp_out=$(BINDIR) {}/{}.proto".format(native.package_name(), name),
    )
    morph_library(
        name = name,
        srcs = [name + ".pb.cc"],
        hdrs = [name + ".pb.h"],
        copts = ["-w"],
        deps = deps + ["@system//:protobuf"],
        **kwargs
    )
