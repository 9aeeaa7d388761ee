"""Compiles each module that has a .pxd file. Without a C compiler they run interpreted."""

import multiprocessing
import os
import shutil
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

# Debugging symbols and -O3 double the time to install, and gain nothing.
FLAGS = [] if os.name == "nt" or "CFLAGS" in os.environ else ["-O2", "-g0"]
# A process that is not forked would run this file again.
WORKERS = os.cpu_count() if multiprocessing.get_start_method() == "fork" else 0
SHARED = "kakuro._cython"
"""Cython's own code for arrays. In every module, it would take most of the time to compile."""
DIRECTIVES = {
    # The annotations are for mypy. C types come from the .pxd files, and by inference.
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "auto_pickle": False,
    # The kernel never divides a negative number, where C and Python differ.
    "cdivision": True,
}


class Build(build_ext):
    """Runs Cython only when there is something to compile: not for metadata or an sdist."""

    def build_extensions(self) -> None:
        # Windows has no such command, and finds out when it compiles.
        command = getattr(self.compiler, "compiler_so", None)
        if command and not shutil.which(command[0]):
            return
        translated = cythonize(
            self.extensions,
            nthreads=WORKERS,
            build_dir="build",
            include_path=["src"],
            compiler_directives=DIRECTIVES,
            shared_utility_qualified_name=SHARED,
        )
        for module, in_c in zip(self.extensions, translated, strict=True):
            module.sources = in_c.sources
        # Here, because an editable install drops it from the options.
        self.parallel = os.cpu_count()
        super().build_extensions()


sources = [types.with_suffix(".py") for types in sorted(Path("src").rglob("*.pxd"))]
modules = {".".join(source.with_suffix("").parts[1:]): [str(source)] for source in sources}
setup(
    ext_modules=[
        Extension(name, files, extra_compile_args=FLAGS, optional=True)
        for name, files in ({SHARED: []} | modules).items()
    ],
    cmdclass={"build_ext": Build},
)
