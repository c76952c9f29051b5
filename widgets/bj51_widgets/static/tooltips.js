const MARGIN = 4;
const tooltip = () => document.getElementById("vg-tooltip-element");

// Vega shows a tooltip when a pointer moves over a mark, which a tapping finger never does.
if (!window.bj51TapsShowTooltips) {
  window.bj51TapsShowTooltips = true;
  addEventListener("click", ({ target, clientX, clientY }) => {
    if (!target.closest?.("svg.marks")) return;
    target.dispatchEvent(new PointerEvent("pointermove", { bubbles: true, clientX, clientY }));
  });
  // Vega moves a tooltip that would leave the right of the screen to the left, where a phone has no room either.
  addEventListener("pointermove", () => {
    const style = tooltip()?.style;
    for (const side of ["left", "top"]) if (parseFloat(style?.[side]) < MARGIN) style[side] = `${MARGIN}px`;
  });
  // A mouse that rests elsewhere, as on a laptop with a touch screen, would take the tapped tooltip away at once.
  let touching = false;
  addEventListener("pointermove", ({ pointerType }) => (touching &&= pointerType !== "mouse"));
  addEventListener("mouseout", (event) => touching && event.target.closest?.("svg.marks") && event.stopPropagation(), true);
  addEventListener("touchstart", () => {
    touching = true;
    tooltip()?.classList.remove("visible");
  }, { passive: true });
}
