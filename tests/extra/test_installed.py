"""The package, installed away from the checkout. Dependencies are borrowed from this environment."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from playwright.sync_api import expect

import own_course
import servers
import sites
from bj51.launch import trees
from bj51.site.importable import BUILT_IN
from driving import assert_fits_and_is_accessible, press, prompt, sit_down, wait_until_drawn

ROOT = Path(__file__).parents[2]


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The project's files as they are now, committed in a scratch repository."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("bj51", "widgets", "notebooks", "voila"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    run("git", "init", "-q", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=",
        "commit",
        "--no-gpg-sign",
        "-qm",
        "test",
        cwd=folder,
    )
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, cwd=repository)
    return next(folder.glob("*.whl"))


def install(target, folder):
    """Into a new environment. Returns its folder of packages."""
    run(sys.executable, "-m", "venv", "--without-pip", folder, cwd=folder.parent)
    packages = Path(sysconfig.get_path("purelib", vars={"base": folder}))
    (packages / "borrowed.pth").write_text(str(Path(pytest.__file__).parents[1]))
    for shared in ("share", "etc"):
        (folder / shared).symlink_to(Path(sys.prefix) / shared)
    flags = ["-q", "--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed", "--no-compile"]
    run(folder / "bin/python", "-m", "pip", "install", *flags, target, cwd=folder)
    return packages


def test_a_wheel_holds_what_git_installs_and_plays_a_round(repository, wheel, tmp_path, visit):
    packages = install(wheel, tmp_path / "env")
    from_git = install(f"git+{repository.as_uri()}", tmp_path / "git")
    for package in ("bj51", "bj51_widgets"):
        assert trees.read(packages / package) == trees.read(from_git / package)

    bin = tmp_path / "env" / "bin"
    imported = run(bin / "python", "-c", "import bj51; print(bj51.__file__)", cwd=tmp_path)
    assert imported.startswith(str(packages))
    with servers.exhibit(tmp_path, bin=bin) as server:
        page = sit_down(visit, server, "T T 7 9 8 T")
        press(page, "Deal", "Stand", "Stand")
        expect(prompt(page)).to_have_text("I stand on 17. You win 2 jbits.")
        page.goto("about:blank")
    assert "hold" in run(bin / "bj51", "verify", "--quick", cwd=tmp_path)
    with servers.lab(tmp_path, bin=bin):
        copied = {path.name for path in (tmp_path / "lessons").glob("*.ipynb")}
    assert copied == {path.name for path in (ROOT / "notebooks").glob("*.ipynb")}


def test_a_teachers_own_pages_and_exercise_are_built_and_played(wheel, tmp_path, visit):
    packages = install(wheel, tmp_path / "env")
    for ours in packages.glob("bj51/notebooks/*.ipynb"):
        if ours.stem not in ("00-play", "contents"):  # to save time
            ours.unlink()
    folder = own_course.worked(tmp_path / "week1")
    modules = ", ".join([*BUILT_IN, "numpy.fft", "numpy.polynomial", "numpy.testing"])
    own_course.add_untidy_page(folder, f"import {modules}")
    before = sorted(folder.rglob("*"))
    build = [tmp_path / "env/bin/bj51", "site", "public", "--pages", "week1"]
    run(*build, cwd=tmp_path)
    assert sorted(folder.rglob("*")) == before

    built = trees.read(tmp_path / "public")
    own_course.notebook(folder / "Plots.ipynb", "import numpy.fft", "def later():\n    import pandas")
    refused = subprocess.run(build, cwd=tmp_path, capture_output=True, text=True)
    assert refused.returncode == 2 and "Plots.ipynb, cell 2 imports pandas" in refused.stderr
    assert trees.read(tmp_path / "public") == built

    with sites.Site(tmp_path / "public", tmp_path / "www") as site:
        page = visit(site.page("00-play.ipynb"), width=360, service_workers="block")
        press(page, "Deal")
        assert {path.stem for path in site.sent if path.suffix == ".bin"} == {"wasm", "core", "exhibit"}
        page.goto("about:blank")

        page = visit(site.page("contents.ipynb"), width=360)
        expect(page.locator("#site-offline")).to_have_text("Works offline.", timeout=120_000)
        site.refuses = lambda path: True
        page.get_by_role("main").get_by_role("link", name="Totals < 21 & more").click()
        wait_until_drawn(page)
        expect(page.get_by_text("Median 17.0")).to_be_visible()
        assert page.get_by_alt_text("A card").evaluate("picture => picture.naturalWidth") == 600
        press(page, "Deal", "Stand", "Stand")
        expect(prompt(page)).to_contain_text("I stand on 17.")
        press(page.locator(".bj-explorer"), "2")  # the first use of numpy.random on this page
        expect(page.locator('[aria-label*="Drew 2"] > svg')).to_be_visible()
        assert_fits_and_is_accessible(page)

        page.get_by_role("link", name="week 1").click()
        wait_until_drawn(page)
        expect(page.get_by_text("16 busts 61%")).to_be_visible()
        for typed, verdict in (("5/13", "✗ Not yet. 21 is not bust."), ("31%", "✓ Right.")):
            page.get_by_label("one more card busts 12?").fill(typed)
            press(page, "Check")
            expect(page.locator(".bj-by-hand").get_by_role("status")).to_have_text(verdict)
        press(page, "Next case")
        expect(page.get_by_label("one more card busts 13?")).to_be_focused()
        assert_fits_and_is_accessible(page)
        page.goto("about:blank")
        # Offline, each page asks in vain for a newer build.
        page.errors[:] = [error for error in page.errors if "ERR_EMPTY_RESPONSE" not in error]
