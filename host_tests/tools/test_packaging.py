"""Installed from a wheel or a git URL, everything works away from the checkout."""

import json
import shutil
import subprocess
import sys
import sysconfig
import urllib.request

import pytest

from host_tests.browsing import simulator
from host_tests.stand_in import StandIn
from tableside import SOURCES, boards
from tableside.build import MANIFEST, device_files, modules
from tableside.cli import main
from tableside.freezing.image import freeze

SCRIPTS = "env/Scripts" if sys.platform == "win32" else "env/bin"


def run(*words, cwd):
    return subprocess.run(list(map(str, words)), cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, tmp_path_factory):
    """A new environment's folder. It borrows this one's dependencies, but not its Tableside."""
    home = tmp_path_factory.mktemp("installed")
    source = home / "source"
    shutil.copytree(SOURCES, source, ignore=shutil.ignore_patterns(".*", "build", "host_tests", "__pycache__"))
    pip = (sys.executable, "-m", "pip", "--quiet")
    if request.param == "wheel":
        run(*pip, "wheel", "--no-deps", "--no-build-isolation", source, cwd=home)
        (package,) = home.glob("*.whl")
    elif shutil.which("git"):
        for command in ("init -q", "add .", "-c user.name=test -c user.email=test@example.invalid commit -qm test"):
            run("git", *command.split(), cwd=source)
        package = f"git+{source.as_uri()}"
    else:
        pytest.skip("no git: install it to test installing from a git URL")
    run(sys.executable, "-m", "venv", "--without-pip", "env", cwd=home)
    (site,) = home.glob("env/**/site-packages")
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    install = ("install", "--no-deps", "--no-build-isolation", "--ignore-installed", package)
    run(*pip, "--python", home / "env", *install, cwd=home)
    shutil.rmtree(source)
    assert {path.name.partition("-")[0] for path in site.iterdir()} == {"tableside", "borrowed.pth"}
    return home


def test_the_engine_imports(installed):
    code = "from tableside.engine.number_chain import match; print(match.Match(3).totals(), match.__file__)"
    assert run(installed / SCRIPTS / "python", "-c", code, cwd=installed).startswith(f"[0, 0, 0] {installed}")


def test_it_replays_builds_and_runs(installed, capsys):
    (installed / "script.txt").write_text("tap D D C")
    assert (
        json.loads(run(installed / SCRIPTS / "tableside", "replay", "script.txt", "--json", cwd=installed))["condition"]
        == "relay"
    )
    assert main(["build"]) == 0
    assert run(installed / SCRIPTS / "tableside", "build", cwd=installed) == capsys.readouterr().out
    with simulator(command=[installed / SCRIPTS / "tableside"], cwd=installed) as address:
        assert b"WebSocket" in urllib.request.urlopen(address + "page/device.js").read()


def test_it_flashes(installed, micropython, tmp_path):
    with StandIn(micropython, tmp_path) as board:
        said = run(installed / SCRIPTS / "tableside", "flash", "--port", board.port, cwd=installed)
    assert "Writing the program: " in said
    stock = bytes(board.made_up.flash)
    assert board.program.startswith(freeze(stock, modules(boards.load()), board.made_up.filesystem).added_to(stock))
    assert board.flash.files() | {MANIFEST: b""} == device_files(boards.load()) | {MANIFEST: b""}
