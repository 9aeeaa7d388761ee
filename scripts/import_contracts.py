"""Two contracts that import-linter does not have. `pyproject.toml` uses them."""

import sys
from graphlib import CycleError, TopologicalSorter

from importlinter import Contract, ContractCheck, fields, output


class _Listing(Contract):
    """It is kept when `faults` finds none."""

    def check(self, graph, verbose):
        modules = sorted({"kakuro", *graph.find_descendants("kakuro")})
        imports = {each: sorted(graph.find_modules_directly_imported_by(each)) for each in modules}
        faults = list(self.faults(imports))
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check):
        for line in check.metadata["faults"]:
            output.print_error(line)


class NoCircles(_Listing):
    """No module imports itself by way of others."""

    def faults(self, imports):
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            yield " imports ".join(reversed(error.args[1]))


class ListedLibraries(_Listing):
    """A module imports the standard library, and what is listed for it or for its package."""

    allowed = fields.ListField(subfield=fields.StringField())
    """Each is a package or a module, a colon, and its libraries."""
    restricted = fields.ListField(subfield=fields.StringField())
    """The parts of the standard library that must be listed too."""

    def faults(self, imports):
        free = {"kakuro", *sys.stdlib_module_names} - set(self.restricted)
        rows = (line.split(":") for line in self.allowed)
        allowed = {(owner, name) for owner, names in rows for name in names.split()}
        used = set()
        for module, imported in imports.items():
            for library in sorted({each.split(".")[0] for each in imported} - free):
                owners = {
                    (owner, name)
                    for owner, name in allowed
                    if name == library and f"{module}.".startswith(f"kakuro.{owner}.")
                }
                used |= owners
                if not owners:
                    yield f"{module} imports {library}"
        for owner, library in sorted(allowed - used):
            yield f"kakuro.{owner} no longer imports {library}"
