import { buildTwoFelts } from "./two_felts.js";

export function build() {
  const felts = buildTwoFelts();
  return { node: felts.node, draw: (state) => felts.draw(state.tables) };
}
