"""Old files and planted faults do not mind a new rule, a renamed local or a lost comment."""

import ast
import os
import shutil
import subprocess
import sys
from pathlib import Path

import bj51

TESTS = Path(__file__).parents[1]
MUST_STILL_PASS = [
    "compat/test_files.py::test_a_bank_opens_whole_and_plays_on",
    "compat/test_files.py::test_a_backup_restores_whole_and_plays_on",
    "compat/test_files.py::test_an_export_replays",
    "evidence/test_faults.py::test_each_set_deal_exposes_its_fault",
]
RUN = """
import sys, bj51, pytest
assert bj51.Rules().trial_rule is False
sys.exit(pytest.main(sys.argv[1:]))
"""


def add_a_rule(tree):
    (rules,) = (node for node in tree.body if isinstance(node, ast.ClassDef) and node.name == "Rules")
    rules.body += ast.parse("trial_rule: bool = False").body


def rename_locals(tree):
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        inside = [node for statement in function.body for node in ast.walk(statement)]
        names = [node for node in inside if isinstance(node, ast.Name)]
        arguments = {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}
        local = {name.id for name in names if isinstance(name.ctx, ast.Store)} - arguments
        for name in names:
            name.id += "_renamed" * (name.id in local)


def rewrite(path, change):
    """Writing a file back from its syntax tree also drops its comments."""
    tree = ast.parse(path.read_bytes())
    change(tree)
    path.write_text(ast.unparse(tree), encoding="utf-8")


def test_old_files_and_planted_faults_survive_edits_to_the_rules(tmp_path):
    package = shutil.copytree(Path(bj51.__file__).parent, tmp_path / "bj51")
    rewrite(package / "rules.py", add_a_rule)
    for path in package.glob("game/*.py"):
        rewrite(path, rename_locals)
    assert "_renamed" in (package / "game" / "rulebook.py").read_text(encoding="utf-8")

    options = ["-q", "-o", "addopts=--import-mode=importlib", "--noconftest", "-p", "no:cacheprovider"]
    run = subprocess.run(
        [sys.executable, "-c", RUN, *options, *(str(TESTS / test) for test in MUST_STILL_PASS)],
        cwd=tmp_path,  # which puts the copy first on the path
        env={**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stdout + run.stderr
