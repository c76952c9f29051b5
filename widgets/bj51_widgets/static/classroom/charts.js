// The class's charts have no controls, and the host draws a state's charts.

import { h } from "../kit.js";

export function build() {
  return { node: h("div"), draw() {} };
}
