"""The repository of what the system provides: clang, MLIR and the libraries."""

_ABSEIL = [
    "absl_status",
    "absl_statusor",
    "absl_strings",
    "absl_str_format",
    "absl_time",
    "absl_flat_hash_map",
    "absl_flat_hash_set",
]

def _output(ctx, *command):
    result = ctx.execute(command)
    if result.return_code:
        fail("`{}` failed: {}".format(" ".join(command), result.stderr))
    return result.stdout + result.stderr

def _link_flags(ctx, *packages):
    return repr([flag for flag in _output(ctx, "pkg-config", "--libs", *packages).strip().split(" ") if flag])

def _program(ctx, name):
    return str(ctx.which(name) or fail(name + " is not installed. Build with tools/bazel, which installs it."))

def _module_map(ctx, directories, prefix):
    """Covers the system's headers, which layering_check would otherwise refuse."""
    roots = depset([str(ctx.path(directory).realpath) for directory in directories]).to_list()

    # These are included in the middle of declarations, as a module's header cannot be.
    fragments = _output(ctx, "find", "-L", prefix + "/include", "-name", "*.def", "-o", "-name", "*.inc")
    lines = ["module root{} {{ umbrella {} }}".format(number, repr(root)) for number, root in enumerate(roots)]
    lines += ["textual header " + repr(path) for path in sorted(fragments.splitlines())]
    return "module crosstool [system] {{\n{}\n}}\n".format("\n".join(lines))

def _static_libraries(ctx, prefix):
    """All of them, as the linker takes from each only what is used."""
    files = sorted([path.basename for path in ctx.path(prefix + "/lib").readdir()])
    archives = [name for name in files if name.endswith(".a") and name.startswith(("libMLIR", "libLLVM"))]
    system = _output(ctx, prefix + "/bin/llvm-config", "--link-static", "--system-libs").strip().split(" ")
    return ["-l:" + name for name in archives] + [flag for flag in system if flag]

def _system_repository(ctx):
    prefix = ctx.os.environ.get("MLIR_PREFIX") or "/usr/lib/llvm-22"
    library = ctx.path(prefix + "/lib/libMLIR.so")
    is_static = not library.exists or ctx.os.environ.get("MLIR_LINK") == "static"
    if not library.exists:
        library = ctx.path(prefix + "/lib/libMLIRIR.a")
    if not library.exists:
        fail("{}/lib has neither libMLIR.so nor libMLIRIR.a. Set MLIR_PREFIX to an installation of MLIR 22.".format(prefix))
    libraries = _static_libraries(ctx, prefix) if is_static else ["-lMLIR", "-lLLVM"]

    clang = _program(ctx, "clang-22")
    search = _output(ctx, clang, "-no-canonical-prefixes", "-E", "-xc++", "/dev/null", "-v")
    directories = [line.strip() for line in search.split("<...> search starts here:")[1].split("End of")[0].strip().split("\n")]
    directories += [str(ctx.path(directory).realpath) for directory in directories]

    # Bazel does not watch system headers, so cached actions depend on this.
    ctx.file("versions.txt", "".join([
        _output(ctx, "stat", "--dereference", "--format=%n %s %Y", str(library), clang),
        _output(ctx, "pkg-config", "--modversion", "protobuf", "absl_base"),
    ]))
    ctx.file("system.modulemap", _module_map(ctx, directories + [prefix + "/include"], prefix))
    ctx.symlink(_program(ctx, "protoc"), "protoc")
    ctx.symlink(prefix + "/bin/mlir-tblgen", "mlir-tblgen")
    ctx.file("paths.bzl", "MLIR_PREFIX = {}\nMLIR_LIBRARIES = {}\n".format(repr(prefix), repr(libraries)))
    ctx.template("BUILD.bazel", Label(":system.BUILD"), {
        "%{prefix}": prefix,
        "%{clang}": clang,
        "%{ar}": _program(ctx, "llvm-ar-22"),
        "%{strip}": _program(ctx, "llvm-strip-22"),
        "[\"%{include_directories}\"]": repr(directories + [prefix]),
        "[\"%{mlir}\"]": repr(libraries),
        "[\"%{abseil}\"]": _link_flags(ctx, *_ABSEIL),
        "[\"%{protobuf}\"]": _link_flags(ctx, "protobuf"),
        "[\"%{gtest}\"]": _link_flags(ctx, "gmock"),
    })

system_repository = repository_rule(
    implementation = _system_repository,
    environ = ["MLIR_LINK", "MLIR_PREFIX"],
    local = True,
)
