"""Gives the headers of libraries without their code."""

def _headers_of(ctx):
    contexts = [dep[CcInfo].compilation_context for dep in ctx.attr.deps]
    merged = cc_common.merge_compilation_contexts(compilation_contexts = contexts)
    return [
        CcInfo(compilation_context = merged),
        DefaultInfo(files = depset([file for file in merged.headers.to_list() if file.extension == "h"])),
    ]

headers_of = rule(
    implementation = _headers_of,
    attrs = {"deps": attr.label_list(providers = [CcInfo])},
)
