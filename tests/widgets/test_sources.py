"""The linker knows only a few forms of import and export, and a browser would refuse any other."""

import re

from bj51_widgets.hosts import sources


def test_every_script_keeps_to_the_forms_that_are_linked():
    for path in sources.STATIC.rglob("*.js"):
        name = path.relative_to(sources.STATIC).as_posix()
        *inside, exports = sources.linked(name).splitlines()
        assert exports.startswith("export const {")
        assert not re.findall(r"(?m)^(?:import |export |await |const \{[^}]* as ).*", "\n".join(inside)), name
        assert name.startswith("client/") or "import.meta" not in "".join(inside), name


def test_a_script_comes_once_and_after_those_that_it_imports():
    names = re.findall(r"\(\(\) => \{ // (\S+)", sources.widget_module("table/saved.js"))
    assert len(names) == len(set(names))
    order = ["kit.js", "cards.js", "table/felt.js", "table/table.js", "table/saved.js"]
    assert [name for name in names if name in order] == order
