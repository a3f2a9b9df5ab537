"""Compile the kernel. Without a C compiler the install goes on, and the kernel runs interpreted."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

# For fuzzing: a stray index then raises IndexError where it would have read past a buffer.
CHECKED = os.environ.get("MINEPROOF_BOUNDS_CHECKS") == "1"


class BuildKernel(build_ext):
    def build_extensions(self) -> None:
        # A fused multiply-add rounds once where Python rounds twice, and so changes close guesses.
        msvc = self.compiler.compiler_type == "msvc"
        for extension in self.extensions:
            extension.extra_compile_args = ["/fp:strict"] if msvc else ["-g0", "-ffp-contract=off"]
        self.parallel = True
        super().build_extensions()


modules = [
    Extension(f"mineproof.kernel.{types.stem}", [types.with_suffix(".py").as_posix()])
    for types in sorted(Path("src/mineproof/kernel").glob("*.pxd"))
]
extensions = cythonize(
    modules,
    build_dir="build/checked" if CHECKED else "build/cython",
    include_path=["src"],
    compiler_directives={
        "annotation_typing": False,
        "boundscheck": CHECKED,
        "cdivision": True,
        "infer_types": True,
        "initializedcheck": False,
        "language_level": 3,
        "wraparound": False,
    },
)
for compiled in extensions:
    compiled.optional = True

setup(ext_modules=extensions, cmdclass={"build_ext": BuildKernel})
