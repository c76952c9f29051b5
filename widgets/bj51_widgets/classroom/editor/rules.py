"""The rules that a teacher may choose for their deals."""

from bj51 import Rules
from bj51.classroom.own_deals import RULE_VALUES, class_rules
from bj51.classroom.scenes import RULES
from bj51.rules import settings
from bj51.setting import write
from bj51.text.display import name_rules
from bj51_widgets.presenter import State
from bj51_widgets.table.settings import GAME_TITLES, PRESET_TITLES

GAMES = {"51": RULES} | {name: class_rules(Rules.preset(name)) for name in PRESET_TITLES}
SETTINGS = {name: settings()[name] for name in RULE_VALUES}


def describe_rules(rules: Rules) -> State:
    chosen = next((name for name, game in GAMES.items() if game == rules), "")
    return {
        "games": [[name, GAME_TITLES[name]] for name in GAMES] + [["", "Your own rules"]] * (not chosen),
        "game": chosen,
        "line": name_rules(rules),
        "settings": [
            {
                "name": name,
                "label": setting.label,
                "options": None if setting.is_switch else [[write(each)] * 2 for each in RULE_VALUES[name]],
                "value": write(getattr(rules, name)),
            }
            for name, setting in SETTINGS.items()
        ],
    }
