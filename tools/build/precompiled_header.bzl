"""Precompiles system headers, which cuts a file's compile time several times."""

load("@bazel_tools//tools/build_defs/cc:action_names.bzl", "ACTION_NAMES")
load("@bazel_tools//tools/cpp:toolchain_utils.bzl", "find_cpp_toolchain", "use_cpp_toolchain")

def _precompiled_header(ctx):
    toolchain = find_cpp_toolchain(ctx)
    features = cc_common.configure_features(
        ctx = ctx,
        cc_toolchain = toolchain,
        requested_features = ctx.features,
    )
    flags = cc_common.get_memory_inefficient_command_line(
        feature_configuration = features,
        action_name = ACTION_NAMES.cpp_compile,
        variables = cc_common.create_compile_variables(
            feature_configuration = features,
            cc_toolchain = toolchain,
            use_pic = True,
            user_compile_flags = ctx.fragments.cpp.copts + ctx.fragments.cpp.cxxopts,
        ),
    )

    # The files that use it have layering_check, and the language options must agree.
    flags = flags + ["-fmodules-strict-decluse"]

    # The headers come from standard input: clang would record the sandbox's
    # path of a source file, and then miss it in every other sandbox.
    ctx.actions.run_shell(
        command = "\"$@\" < " + ctx.file.src.path,
        arguments = [toolchain.compiler_executable] + flags +
                    ["-Xclang", "-fno-pch-timestamp", "-fpch-instantiate-templates", "-xc++-header", "-", "-o", ctx.outputs.out.path],
        inputs = depset([ctx.file.src], transitive = [toolchain.all_files]),
        outputs = [ctx.outputs.out],
        mnemonic = "PrecompileHeader",
    )
    ctx.actions.write(ctx.outputs.flags, "\n".join(flags + ctx.attr.warnings) + "\n")

precompiled_header = rule(
    implementation = _precompiled_header,
    attrs = {
        "src": attr.label(allow_single_file = True),
        "out": attr.output(),
        "flags": attr.output(doc = "The compiler's flags, one a line, for the linters."),
        "warnings": attr.string_list(),
        "_cc_toolchain": attr.label(default = "@bazel_tools//tools/cpp:current_cc_toolchain"),
    },
    fragments = ["cpp"],
    toolchains = use_cpp_toolchain(),
)
