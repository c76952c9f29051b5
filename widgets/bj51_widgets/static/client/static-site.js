// Starts a page of the static site.

import { keepForOffline } from "./offline.js";
import { drawPage } from "./page.js";
import { workerTransport } from "./worker.js";

const root = new URL(".", location.href).href;
// A worker would read an address from its own folder.
const absolute = (key, value) => (["url", "loader", "module", "worker"].includes(key) ? root + value : value);
const plan = JSON.parse(document.getElementById("site-plan").textContent, absolute);

// Two sites may share an origin, each in its own folder.
drawPage(workerTransport({ ...plan, storeName: `bj51 ${new URL(root).pathname}` }));

const loading = new MutationObserver(() => {
  if (document.body.classList.contains("site-loading")) return;
  loading.disconnect();
  keepForOffline(root, plan.megabytes, document.getElementById("site-offline"));
});
loading.observe(document.body, { attributeFilter: ["class"] });
