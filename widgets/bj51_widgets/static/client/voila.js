// Starts a page that Voila serves, and ends its kernel when the page is left.

import { randomId } from "../kit.js";
import { loadVega } from "./charts.js";
import { kernelTransport, xsrfToken } from "./kernel.js";
import { drawPage, showIncomplete } from "./page.js";

const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);

// Without this cookie, the request to end the kernel is refused.
if (!xsrfToken()) document.cookie = `_xsrf=${randomId()}; path=${baseUrl}; SameSite=Lax`;

// Phones send no beforeunload, at which Voila's own front end would end the kernel a second time.
addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
addEventListener("pagehide", () => {
  const form = new FormData();
  form.append("_xsrf", xsrfToken());
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
});
// The Back button may bring back a page whose kernel has ended.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// The browser has nothing else to do while the kernel starts. A failure is met again by the first chart.
if (document.body.matches(".site-lesson")) loadVega().catch(() => {});

// The page streams in as its cells run, so a dropped connection can cut it short.
drawPage(kernelTransport(baseUrl, kernelId)).then(() => document.getElementById("site-end") || showIncomplete());
