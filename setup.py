"""Compiles each module that has a .pxd file. Without a C compiler they run interpreted."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

# Debugging symbols and -O3 double the time to install, and gain nothing.
FLAGS = [] if os.name == "nt" else ["-O2", "-g0"]
sources = [types.with_suffix(".py") for types in sorted(Path("src").rglob("*.pxd"))]
modules = cythonize(
    [
        Extension(
            ".".join(source.with_suffix("").parts[1:]), [str(source)], extra_compile_args=FLAGS
        )
        for source in sources
    ],
    build_dir="build",
    include_path=["src"],
    compiler_directives={
        # The annotations are for mypy. C types come from the .pxd files, and by inference.
        "annotation_typing": False,
        "infer_types": True,
        "boundscheck": False,
        "wraparound": False,
        "initializedcheck": False,
        "auto_pickle": False,
        # The kernel never divides a negative number, where C and Python differ.
        "cdivision": True,
    },
)
for module in modules:
    # cythonize drops this flag, so it is set afterwards.
    module.optional = True
setup(ext_modules=modules, options={"build_ext": {"parallel": os.cpu_count()}})
