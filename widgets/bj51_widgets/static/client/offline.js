// Has the service worker keep the whole site, once this page no longer needs the network, and says how that went.

import { h } from "../kit.js";

const QUIET_MS = 2000;

function settled(worker) {
  return new Promise((resolve) => {
    const check = () => ["activated", "redundant"].includes(worker.state) && resolve(worker.state === "activated");
    worker.addEventListener("statechange", check);
    check();
  });
}

async function install(root, status) {
  const kept = await navigator.serviceWorker.getRegistration(root);
  const keptBefore = kept?.scope === root && Boolean(kept.active);
  if (!keptBefore) status.textContent = "Fetching the rest of the exhibit, to work offline…";
  let whole;
  try {
    const registration = await navigator.serviceWorker.register(`${root}service-worker.js`, { updateViaCache: "none" });
    if (keptBefore && navigator.onLine) await registration.update();
    whole = await settled(registration.installing ?? registration.waiting ?? registration.active);
  } catch {
    whole = false;
  }
  status.textContent = whole || keptBefore ? "Works offline." : "This browser could not keep the exhibit, so it will not work offline yet.";
}

export function keepForOffline(root, megabytes, status) {
  // Browsers allow a service worker only on HTTPS. A table in someone else's page should fetch only itself.
  if (!status || window.top !== window || !navigator.serviceWorker) return;
  navigator.serviceWorker.controller?.postMessage(document.querySelector("meta[name=generator]").content);
  const start = () => install(root, status).catch(() => status.replaceChildren());
  if (navigator.connection?.saveData && !navigator.serviceWorker.controller) {
    status.replaceChildren(h("button", { type: "button", onclick: start }, `Keep for offline use (up to ${megabytes} MB)`));
  } else {
    setTimeout(start, QUIET_MS);
  }
  // Installing the exhibit is a sign that its saved play matters. Asked at other times, Firefox would prompt.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
}
