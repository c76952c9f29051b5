"""The audit measures each look once, and must still find the one that is faint."""

from accessibility import serious_faults


def test_one_faint_cell_among_many_is_found(visit):
    page = visit(None)
    for odd in ("color: #ccc", "background: #222", "opacity: 0.2"):
        cells = "<p>Hit</p>" * 20
        page.set_content(f"<html lang=en><title>A</title>{cells}<div style='{odd}'><p>Odd</p></div>{cells}")
        ((fault, (node,)),) = serious_faults(page)
        assert fault == "color-contrast" and "Odd" in node
