// Vega shows a tooltip when a pointer moves over a mark, which a tapping finger never does.
if (!window.bj51TapsShowTooltips) {
  window.bj51TapsShowTooltips = true;
  addEventListener("click", ({ target, clientX, clientY }) => {
    if (!target.closest?.("svg.marks")) return;
    target.dispatchEvent(new PointerEvent("pointermove", { bubbles: true, clientX, clientY }));
  });
  const hide = () => document.getElementById("vg-tooltip-element")?.classList.remove("visible");
  addEventListener("touchstart", hide, { passive: true });
}
