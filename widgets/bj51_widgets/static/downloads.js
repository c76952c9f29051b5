// Receives a file from Python part by part, and saves it. See downloads.py.

import { h } from "./kit.js";

function saveFile(name, parts) {
  const href = URL.createObjectURL(new Blob(parts));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export function buildDownloads(link, view) {
  let file = null;
  return ({ download: name, request, part, last }, [data]) => {
    if (!name || !request.startsWith(view)) return;
    if (file?.request !== request) file = { request, parts: [], received: 0 };
    if (part !== file.received) return; // it was sent again after a lost connection
    file.parts.push(new Blob([data ?? ""]));
    file.received += 1;
    if (last) saveFile(name, file.parts.splice(0));
    else link.send("download_more", { of: request, part: file.received });
  };
}
