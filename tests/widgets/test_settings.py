"""The classic table's settings panel."""

from bj51 import Rules, jobs
from bj51.figures import edge
from bj51.rules import PRESETS, settings
from bj51_widgets.table.settings import FIRST_RULES, PRESET_TITLES
from pressing import never
from widgets.tables import seated, send


def choose(widget, jobs_run=never, **chosen):
    ((name, value),) = chosen.items()
    return send(widget, "setting", name=name, value=value, jobs_run=jobs_run)


def after_a_round():
    widget = seated("classic")
    view = widget.table.deal(1)
    while view.actions:
        view = widget.table.act("stand")
    return widget


def effects(state, name):
    (field,) = (field for field in state["settings"]["fields"] if field["name"] == name)
    return {option["value"]: option["effect"] for option in field["options"]}


def test_every_setting_is_on_the_panel_with_its_price_and_is_kept():
    state = choose(seated("classic"), jobs.inline, blackjack_pays="6:5")
    shown = {each["name"] for part in ("fields", "extras") for each in state["settings"][part]}
    assert shown == settings().keys() - {"penetration"}
    gain = edge(Rules()) - edge(Rules(blackjack_pays="6:5"))
    assert effects(state, "blackjack_pays").items() >= {"6:5": "now", "3:2": f"+{100 * gain:.2f}"}.items()
    assert seated("classic").table.rules.blackjack_pays == "6:5"
    assert seated("main").table.rules == Rules()


def test_each_preset_shows_its_edge_and_all_its_prices_with_no_job():
    widget = seated("classic")
    assert PRESET_TITLES.keys() == PRESETS.keys()
    for name, title in PRESET_TITLES.items():
        panel = send(widget, "preset", name=title, jobs_run=never)["settings"]
        (chosen,) = (preset for preset in panel["presets"] if preset["chosen"])
        assert widget.table.rules == Rules.preset(name)
        assert chosen["edge"] == f"−{-100 * edge(Rules.preset(name)):.2f}%"
        assert panel["query"] == f"preset={name}" and "…" not in str(panel)
        assert {field["group"] for field in panel["fields"]} == set(panel["groups"])


def test_prices_that_are_not_stored_wait_for_a_job_and_the_table_does_not():
    state = choose(seated("classic"), split_hands="4")
    assert (effects(state, "split_hands")["4"], effects(state, "decks")["8"]) == ("now", "…")


def test_no_hole_card_turns_off_the_peek_and_the_rule_card_follows():
    widget = seated("classic")
    state = choose(widget, hole_card="no")
    assert widget.table.rules == Rules(market=True, hole_card=False)
    assert "no hole card" in state["felt"]["lettering"][1]
    lacking = [extra["name"] for extra in state["settings"]["extras"] if extra["lacks"]]
    assert lacking == ["marker_peek", "open_table"]
    assert "peeks" not in " ".join(state["rule_card"]["rules"])
    assert "needs a hole card" in choose(widget, open_table="yes")["error"]
    assert "a hard 9 to 11, after" in " ".join(choose(widget, double_on="9-11")["rule_card"]["rules"])


def test_several_decks_are_whole_and_going_back_to_one_undoes_the_change():
    widget = seated("classic")
    state = choose(widget, decks="6")
    assert len(widget.table.rules.cards) == 312
    assert effects(state, "decks")["1"] == f"+{100 * (edge(Rules()) - edge(Rules(decks=6))):.2f}"
    choose(widget, decks="1")
    assert widget.table.rules == FIRST_RULES
    send(widget, "preset", name="Casino")
    choose(widget, decks="1")
    assert widget.table.rules == Rules.casino(decks=1)


def test_the_panel_and_the_felt_say_which_shoe_the_next_deal_uses():
    widget = after_a_round()
    left = widget.table.view.cards_left
    state = choose(widget, open_table="yes")
    assert sum(count for _, count in state["felt"]["unseen"]) == state["felt"]["shoe"]["left"] == 51
    assert "the next deal starts a new shoe" in state["settings"]["shoe"]
    state = choose(widget, open_table="no")
    assert state["felt"]["shoe"]["left"] == left
    assert "the next deal" not in state["settings"]["shoe"]
    assert widget.table.deal(1).cards_left == left - 4


def test_the_embed_drawer_does_not_answer_in_python():
    problem = send(seated("classic"), "embed", stack="2C")["embed"]["problem"]
    assert problem.endswith("Use another two.")
