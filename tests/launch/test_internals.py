"""What bj51/launch/internals.py relies on. A renamed method would otherwise be overridden in vain."""

import asyncio
import inspect
import re
import tomllib
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bj51.launch import internals
from bj51.launch.quiet_kernel import QuietKernel

ROOT = Path(__file__).parents[2]
PROJECTS = ("voila", "jupyter_server", "jupyter_client", "ipykernel")
OVERRIDES = {
    internals.ExhibitVoila: ["load_config_file"],
    internals.PageHandler: ["get"],
    internals.KernelSocket: ["open", "on_message"],
    internals.ShippedNotebooks: ["get"],
    internals.OwnKernelSpec: ["find_kernel_specs", "get_kernel_spec"],
    internals.ForkingProvisioner: ["launch_kernel"],
    internals.PromptClient: ["start_channels", "wait_for_ready"],
    QuietKernel: ["_publish_status"],
    internals.Kernel: ["_async_pre_start_kernel"],
    internals.Kernels: ["start_kernel", "shutdown_kernel", "_handle_kernel_died", "notify_disconnect"],
}


@pytest.mark.parametrize("ours", OVERRIDES)
def test_each_override_still_overrides_a_method_of_its_kind(ours):
    for name in OVERRIDES[ours]:
        assert inspect.iscoroutinefunction(vars(ours)[name]) == inspect.iscoroutinefunction(
            inspect.unwrap(getattr(ours.__base__, name))
        ), name


def test_voilas_exporter_still_takes_a_loader_that_compiles_once(tmp_path):
    loader = internals.CompiledOnce(tmp_path)
    for text in ("first", "second"):
        (tmp_path / "page").write_text(text)
        environment = internals.VoilaExporter(extra_loaders=[loader]).environment
        assert environment.get_template("page").render() == "first"


def test_a_kernel_that_is_still_starting_is_not_idle_to_the_culler():
    assert datetime.now(UTC) - internals.Kernel().last_activity < timedelta(minutes=1)


def test_the_culler_passes_over_a_kernel_that_has_just_ended():
    assert asyncio.run(internals.Kernels().cull_kernel_if_idle("ended")) is None


def test_no_other_module_imports_these_projects():
    importing = re.compile(rf"^\s*(from|import) ({'|'.join(PROJECTS)})\b", re.MULTILINE)
    sources = [*ROOT.glob("bj51/**/*.py"), *ROOT.glob("widgets/**/*.py")]
    found = [file for file in sources if importing.search(file.read_text(encoding="utf-8"))]
    assert sorted(found) == [ROOT / "bj51/launch/internals.py", ROOT / "bj51/launch/quiet_kernel.py"]


@pytest.mark.parametrize("project", [*PROJECTS, "nbconvert", "mistune", "latex2mathml"])  # see formulas.py
def test_it_is_bounded_by_a_minor_version(project):
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    assert any(re.fullmatch(rf"{project.replace('_', '-')}>=[\d.]+,<\d+\.\d+", need) for need in needs)
