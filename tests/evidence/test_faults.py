import inspect
import pickle

import pytest

import bj51
from bj51.cli import main
from bj51.evidence import FAULTS, average, expose, planted_table, verify
from bj51.evidence.claims import CLAIMS
from bj51.evidence.engine import Engine
from compat import observe

NATURAL = "AS 7H KD TC"


def test_a_fault_makes_the_command_exit_1(capsys):
    assert main(["verify", "--plant", "dear-peek"]) == 1
    assert capsys.readouterr().out.splitlines()[-1].startswith("The claim peek fails at seed ")


def test_every_claim_has_a_fault_to_catch():
    assert {fault.claim for fault in FAULTS} == set(CLAIMS) - {"faults"}
    assert len({fault.name for fault in FAULTS}) == len(FAULTS) >= 10


def test_a_fault_stays_in_its_own_table():
    before = bj51.Table(stack=NATURAL)
    faulty = planted_table("six-to-five", stack=NATURAL)
    other = planted_table("lost-cent", stack=NATURAL)
    after = bj51.Table(stack=NATURAL)
    assert [table.deal(1).net_cents for table in (before, faulty, other, after)] == [150, 120, 150, 150]


def test_a_planted_table_can_be_shown_and_advised():
    table = planted_table("soft-17", stack="TS 6H 8D AC 4S")
    assert isinstance(table, bj51.Table)
    assert bj51.advise(pickle.loads(pickle.dumps(table.deal(2)))).action == "stand"
    assert table.act("stand").net_cents == table.log[0].net_cents == -200


def test_a_planted_table_refuses_as_any_other_does():
    with pytest.raises(bj51.Error, match="may stake"):
        planted_table("soft-17", rules=bj51.Rules(decks=2)).deal(3)
    with pytest.raises(bj51.Error, match="not bank"):
        planted_table("soft-17", bank=bj51.Bank())


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.name)
def test_a_fault_overrides_one_method_and_shows_its_own_source(fault):
    overridden = [name for name, member in vars(fault.engine).items() if inspect.isfunction(member)]
    assert overridden == [fault.edit.old] and hasattr(Engine, fault.edit.old)
    method = inspect.getsource(getattr(fault.engine, fault.edit.old)).rstrip()
    assert fault.edit.new == f"class {fault.engine.__name__}(Engine):\n{method}"
    assert len(fault.edit.new.splitlines()) <= 8


@pytest.mark.parametrize("fault", [fault for fault in FAULTS if fault.deal], ids=lambda fault: fault.name)
def test_each_set_deal_exposes_its_fault(fault):
    exposure = expose(fault)
    assert "should be" in exposure.difference
    assert repr(exposure) == repr(expose(fault.name))
    assert fault.name in exposure._repr_html_()


def test_an_average_hides_what_a_set_deal_exposes():
    steps = []
    faulty = average("split-21-natural", 400, progress=lambda *step: steps.append(step))
    sound = average(None, 400)
    assert 0 < faulty.mean - sound.mean < sound.stderr / 5
    assert steps[-1] == (400, 400)
    exposure = expose("split-21-natural")
    assert (exposure.sound.net_cents, exposure.faulty.net_cents) == (400, 500)


@pytest.mark.parametrize(
    "call",
    [
        lambda: verify(plant="gremlin"),
        lambda: verify(plant=["soft-17"]),
        lambda: verify(progress=True),
        lambda: verify(processes=0),
        lambda: expose("biased-shuffle"),
        lambda: average(None, 10**9),
    ],
)
def test_bad_arguments(call):
    with pytest.raises(bj51.Error):
        call()


def test_the_commands_help_lists_each_fault():
    _, printed = observe.command(["verify", "--help"])
    for fault in FAULTS:
        assert f"{fault.name} {fault.description}" in " ".join(printed.split())
