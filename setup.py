"""Compiles the solver's two kernels. Everything else about the package is in pyproject.toml."""

import ast
from collections.abc import Iterator
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

KERNELS = ("klondike_qt.solver.exact.kernel", "klondike_qt.solver.fair.kernel")
DIRECTIVES = {
    "language_level": 3,
    "cdivision": True,
    "auto_pickle": False,
    "binding": False,
    "warn.maybe_uninitialized": True,
}
C_SUFFIXES = {"Int": "", "Count": "LL", "Mask": "ULL"}
C_CLASS = ("cython.final", "cython.cclass")
C_FUNCTION = ("cython.cfunc", "cython.inline", "cython.nogil", "cython.exceptval(check=False)")


def expression(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


class PureMode(ast.NodeTransformer):
    """Spells out the kernel's shorthand as Cython's pure-Python mode.

    Written that way in the first place, the source would need Cython in order to run.
    """

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        node.decorator_list = [expression(text) for text in C_CLASS]
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        marks = [ast.unparse(decorator) for decorator in node.decorator_list]
        if marks == ["native"]:
            node.decorator_list = [expression(text) for text in C_FUNCTION]
            if ast.unparse(node.returns) == "None":
                node.returns = expression("cython.void")
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign | ast.arg) -> ast.AST:
        """A class names itself in quotes, which Cython would take for any object."""
        if isinstance(node.annotation, ast.Constant):
            node.annotation = expression(node.annotation.value)
        return node

    visit_arg = visit_AnnAssign

    def visit_With(self, node: ast.With) -> ast.AST:
        if ast.unparse(node.items[0]) == "nogil":
            node.items[0].context_expr = expression("cython.nogil")
        return node


def c_constant(node: ast.AnnAssign) -> str:
    """Declares a constant whose name in C is its value, so that the compiler can fold it."""
    kind, value = node.annotation.id, ast.literal_eval(node.value)
    return f"cdef extern from *:\n    {kind} {node.target.id} '({value}{C_SUFFIXES[kind]})'"


def joined(module: str, done: set[str]) -> Iterator[str]:
    """A kernel module's source, after that of the modules it imports."""
    if module in done:
        return
    done.add(module)
    path = Path(*module.split("."))
    has_c = path.with_suffix(".pxi").exists()  # Then the Python only stands in for that.
    for node in ast.parse(path.with_suffix(".py").read_text(encoding="utf-8")).body:
        if isinstance(node, ast.ImportFrom) and node.module.startswith(KERNELS):
            yield from joined(node.module, done)
        elif isinstance(node, ast.AnnAssign) and not has_c:
            yield c_constant(node)
        elif isinstance(node, ast.ClassDef | ast.FunctionDef) and not has_c:
            yield ast.unparse(PureMode().visit(node))
    if has_c:
        yield path.with_suffix(".pxi").read_text(encoding="utf-8")


class BuildKernel(build_ext):
    def build_extension(self, extension: Extension) -> None:
        from Cython.Build import cythonize

        package = extension.name.removesuffix(".compiled")
        done: set[str] = set()
        parts = [*joined(f"{KERNELS[0]}.native", done), *joined(f"{package}.source", done)]
        source = Path(self.build_temp, package, "compiled.pyx")
        source.parent.mkdir(parents=True, exist_ok=True)
        source.write_text("\n\n".join(parts) + "\n", encoding="utf-8")
        unit = Extension(extension.name, [str(source)])
        extension.sources = cythonize([unit], compiler_directives=DIRECTIVES, force=True)[0].sources
        if self.compiler.compiler_type != "msvc":
            extension.extra_compile_args = ["-O3", "-g0"]
        super().build_extension(extension)


setup(
    # Optional: with no C compiler, the package installs and the kernel runs uncompiled.
    ext_modules=[Extension(f"{package}.compiled", [], optional=True) for package in KERNELS],
    cmdclass={"build_ext": BuildKernel},
)
