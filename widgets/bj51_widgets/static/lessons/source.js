// Source code that wraps to fit a phone: the rest of a long line hangs under its start.

import { h } from "../kit.js";

// `runs` is one line of coloured() in source.py. The lines go in a .bj-source.
export function codeLine(runs) {
  const indent = runs.map(([, text]) => text).join("").search(/\S|$/);
  return h(".bj-source-line", { style: `--bj-indent:${indent}` },
    runs.map(([kind, text]) => (kind ? h(`span.bj-source-${kind}`, {}, text) : text)));
}
