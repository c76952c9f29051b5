"""A page's serious faults of accessibility, as axe finds them."""

from axe_playwright_python.base import AXE_SCRIPT

# Contrast is most of axe's work, and a chart has 350 cells in five looks. So each look is measured once.
_AUDIT = """async () => {
  const behind = (node) => {
    if (!node) return "";
    const { backgroundColor, opacity } = getComputedStyle(node);
    return [behind(node.parentElement), node.className, node.ariaDisabled, backgroundColor, opacity].join();
  };
  const samples = new Map();
  for (const node of document.body.querySelectorAll("*")) {
    const words = node.value ?? [...node.childNodes].map((child) => child.data ?? "").join("");
    if (!`${words}`.trim() && !node.matches("button") || !node.checkVisibility()) continue;
    const { color, font } = getComputedStyle(node);
    const length = node.textContent.trim().length > 1;  // axe passes no verdict on a lone character
    samples.set(`${node.tagName} ${node.disabled} ${color} ${font} ${length} ${behind(node)}`, node);
  }
  samples.forEach((node) => node.setAttribute("data-sample", ""));
  axe.configure({ rules: [{ id: "color-contrast", selector: "[data-sample]" }] });
  const off = { enabled: false };
  const rules = { region: off, "aria-allowed-role": off };  // slow, and never serious
  const options = { rules, resultTypes: ["violations"], selectors: false, preload: false };
  const { violations } = await axe.run(options);
  samples.forEach((node) => node.removeAttribute("data-sample"));
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => [id, nodes.slice(0, 3).map(({ html }) => html)]);
}"""


def serious_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(_AUDIT)
