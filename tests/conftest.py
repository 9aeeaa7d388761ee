import shutil
import signal
from contextlib import ExitStack, closing
from functools import partial
from inspect import signature
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from filelock import FileLock
from hypothesis import settings

import kakuro
from kakuro.app import App
from tests.support import pseudo, site
from tests.support.interpreted import interpreted_kakuro
from tests.support.player import Player
from tests.support.publisher import Publisher
from tests.support.pyodide import Pyodide
from tests.support.saves import restore
from tests.support.server import Server

pytest_plugins = ["tests.support.needs", "tests.support.stalls"]

MEMORY = Path("/dev/shm")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure():
    """Under `nohup` or `&` some signals are ignored, and the commands under test inherit that.

    A handler is not inherited, so one that does nothing spares only the test run.
    """
    for number in (getattr(signal, name, None) for name in ("SIGHUP", "SIGINT", "SIGQUIT")):
        if number and signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


def pytest_generate_tests(metafunc):
    """A contract test runs in Pyodide too, or says why not."""
    marked, name = metafunc.definition.get_closest_marker, metafunc.definition.nodeid
    if not marked("contract"):
        return
    if exemption := marked("cpython_only"):
        assert exemption.args, f"{name} must give its reason for cpython_only"
        return
    is_by_requests = "start_app" in metafunc.fixturenames
    can_run = is_by_requests and "monkeypatch" not in signature(metafunc.function).parameters
    assert can_run, f"{name} cannot run in Pyodide: mark it cpython_only, with the reason"
    metafunc.parametrize("start_app", ["cpython", "pyodide"], indirect=True)


@pytest.fixture(scope="session")
def built_once(need, tmp_path_factory, worker_id):
    """Building a site takes seconds, so the workers of a run wait for the first to do it."""
    need(site.PYODIDE.is_dir(), "Node.js and npm")
    own = tmp_path_factory.getbasetemp()

    def built(name, build):
        shared = (own.parent if worker_id != "master" else own) / name
        with FileLock(shared.with_suffix(".lock")):
            if not shared.exists():
                build(tmp_path_factory.mktemp(name)).rename(shared)
        return shared

    return built


@pytest.fixture(scope="session")
def site_folder(built_once):
    return built_once("site", site.build)


@pytest.fixture(scope="session")
def published(built_once):
    """The Courier's folder with its site. Tests only read it."""
    return Publisher(built_once("courier", lambda folder: Publisher(folder).set_up().built()))


@pytest.fixture
def publisher(published, tmp_path):
    """A copy of that, to be changed."""
    return Publisher(shutil.copytree(published.folder, tmp_path / "courier"))


@pytest.fixture(scope="session")
def compiled(need):
    need(kakuro.solver.KERNEL == "compiled", "a C compiler")
    return kakuro


@pytest.fixture(scope="session")
def interpreted(tmp_path_factory):
    return interpreted_kakuro(tmp_path_factory.mktemp("interpreted"))


@pytest.fixture(scope="session")
def pseudo_kakuro(tmp_path_factory):
    return pseudo.install(tmp_path_factory.mktemp("pseudo"))


@pytest.fixture
def folder():
    """For the save. In memory if the system allows, or every move would wait for the disk."""
    with TemporaryDirectory(dir=MEMORY if MEMORY.is_dir() else None) as parent:
        yield Path(parent, "data")


@pytest.fixture
def start_app(request, folder):
    """Each call is a fresh start of the program on the same save."""
    if getattr(request, "param", None) == "pyodide":
        yield partial(request.getfixturevalue("pyodide").start_app, folder)
        return
    with ExitStack() as apps:
        yield lambda **options: apps.enter_context(closing(App(folder, **options)))


@pytest.fixture(scope="session")
def pyodide(site_folder):
    with closing(Pyodide(site_folder)) as running:
        yield running


@pytest.fixture
def player(start_app):
    return Player(start_app())


@pytest.fixture
def server(folder):
    with Server(folder) as running:
        yield running


@pytest.fixture
def device(folder):
    """Each call is a player with a save of their own."""
    apps, numbers = [], count()

    def new(version=None):
        own = folder.with_name(str(next(numbers)))
        if version:
            restore(own, version)
        apps.append(App(own))
        return Player(apps[-1])

    yield new
    for app in apps:
        app.close()
