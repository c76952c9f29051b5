"""The manual's exercise under the real nbgrader, from the teacher's notebook to each student's feedback."""

import os
import shutil
import subprocess
import sys
from contextlib import chdir

import nbformat
from nbformat.v4 import new_code_cell

import own_course
import servers
from bj51.launch import own_pages

# With what it needs beyond this environment, where it would add itself to JupyterLab.
NBGRADER = ["nbgrader==0.9.6", "alembic==1.20.1", "mako==1.4.3", "rapidfuzz==4.0.1", "sqlalchemy==2.1.10"]
ANSWER = "sum(total + min(rank, 10) > 21 for rank in range(1, 14)) / 13"
STARTER = "raise NotImplementedError()"
SUBMITTED = {
    "right": (f"return {ANSWER}", 3, ""),
    "wrong": (f"return {ANSWER.replace('>', '>=')}", 0, "21 is not bust."),
    "untouched": (STARTER, 0, "Not attempted yet."),
    "crashing": ("return 1 / (total - 12)", 0, "risk(12) raised ZeroDivisionError"),
    "looked-up": ("return {n: (n - 8) / 13 for n in range(12, 21)}[total]", 1, "risk(2) raised KeyError"),
}
HIDDEN = f"""### BEGIN HIDDEN TESTS
feedback = Exercise(lambda total: {ANSWER}, range(2, 22)).check(risk)
assert feedback, feedback
### END HIDDEN TESTS"""


def graded(name, source, **flags):
    settings = {"grade_id": name, "grade": False, "solution": False, "locked": False, "schema_version": 3}
    return new_code_cell(source, metadata={"nbgrader": settings | flags})


def nbgrader(*words):
    command = [sys.executable, "-m", "nbgrader", *words, "week1", "--CourseDirectory.course_id=odds"]
    subprocess.run(command, check=True)


def test_students_get_our_feedback_and_their_marks_but_not_the_solution(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"):
        monkeypatch.setenv(name, str(tmp_path / name))
    install = [servers.BIN / "uv", "--quiet", "--system-certs", "pip", "install", "--python", sys.executable]
    subprocess.run([*install, "--no-deps", "--target", "tools", *NBGRADER], check=True)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "tools"))
    monkeypatch.setenv("PATH", f"{tmp_path / 'tools/bin'}{os.pathsep}{servers.BIN}", prepend=os.pathsep)
    source, release = tmp_path / "source/week1", tmp_path / "release/week1"
    source.mkdir(parents=True)
    shutil.copy(own_course.worked(tmp_path / "private") / "risk.exercise", source)
    own_course.notebook(
        source / "Bust.ipynb",
        'from bj51_widgets.lessons import Exercise\nexercise = Exercise.load("risk.exercise")',
        graded(
            "answer",
            f"def risk(total):\n    ### BEGIN SOLUTION\n    return {ANSWER}\n    ### END SOLUTION",
            solution=True,
        ),
        graded("open", own_course.GRADERS_TEST, grade=True, points=1),
        graded("hidden", HIDDEN, grade=True, points=2),
        kernelspec={"name": "python3", "display_name": "Python 3", "language": "python"},
    )
    nbgrader("generate_assignment")
    assert not any(b"sum(" in file.read_bytes() for file in release.iterdir())
    assert list(own_pages.read(str(release)).notebooks) == ["class-bust.ipynb"]

    for student, (body, _, _) in SUBMITTED.items():
        with chdir(shutil.copytree(release, tmp_path / "submitted" / student / "week1")):
            handed_in = nbformat.read("Bust.ipynb", 4)
            handed_in.cells[1].source = handed_in.cells[1].source.replace(STARTER, body)
            nbformat.write(handed_in, "Bust.ipynb")
    nbgrader("autograde")
    nbgrader("generate_feedback")
    for student, (_, marks, words) in SUBMITTED.items():
        feedback = (tmp_path / "feedback" / student / "week1/Bust.html").read_text(encoding="utf-8")
        assert f"Score: {marks}.0 / 3.0" in feedback and words in feedback, student
