// A second Python, which does one job at a time. See job-workers.js.

import { startPython } from "./python.js";

let work;

onmessage = async ({ data: { python, packs, pickled } }) => {
  try {
    work ??= (await startPython(python, packs)).pyodide.pyimport("bj51.site.inside.working").work;
    postMessage({ started: true });
    const outcome = work(pickled, (text, fraction) => postMessage({ progress: { text, fraction } }));
    postMessage({ outcome: outcome.toJs() });
    outcome.destroy();
  } catch (error) {
    console.warn(error);
    postMessage({ lost: true });
  }
};
