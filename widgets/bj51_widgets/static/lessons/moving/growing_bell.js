import { h, setText, svg } from "../../kit.js";
import { buttonRow } from "../../choices.js";
import { buildMeter } from "../../meter.js";
import { buildBatches } from "./batches.js";
import { between, mover } from "../../plots/motion.js";
import { bottomAxis, buildPlot, plain, polyline, roundNumbers, rule, scale, sideAxis, signed, words } from "../../plots/plot.js";

const FALL_MS = 450;
const MOST_FALLING = 150; // of a larger batch, only a sample is seen to fall
const LEAST_CEILING = 10; // players
const LEAST_BRICK = 4; // px

const batchMs = (size) => FALL_MS + 600 * Math.log10(size);

// The most players that the plot has room for.
function ceiling({ bars, bell, players }) {
  return Math.max(LEAST_CEILING, 1.08 * Math.max(...bars.map(({ count }) => count), ...bell.map(([, share]) => share * players)));
}

// Partway through the newest batch: the height of each bar, and who is in the air.
function moment({ bars, arrivals }, share) {
  const counts = bars.map(({ count }) => count);
  const falling = [];
  if (share === 1) return { counts, falling };
  const fall = FALL_MS / batchMs(arrivals.length);
  const stride = Math.ceil(arrivals.length / MOST_FALLING);
  arrivals.forEach((bar, place) => {
    const fallen = (share - (1 - fall) * place / arrivals.length) / fall;
    if (fallen < 1) counts[bar] -= 1;
    if (fallen > 0 && fallen < 1 && place % stride === 0) falling.push({ bar, fallen });
  });
  return { counts, falling };
}

function marks(area, state, share, top) {
  const { bars, width, bell } = state;
  const [low, high] = [bars[0].left, bars.at(-1).left + width];
  const x = scale(low, high, area.left, area.right);
  const y = scale(0, top, area.bottom, area.top);
  const [wide, brick] = [x(width) - x(0), y(0) - y(1)];
  const { counts, falling } = moment(state, share);
  const landed = counts.reduce((sum, count) => sum + count);
  const even = x(bars.find(({ ahead }) => ahead).left);

  const block = ({ left, ahead }, foot, height) =>
    svg("rect", { x: x(left) + 0.5, y: foot - height, width: wide - 1, height, rx: 1, class: ahead ? "bj-fill-good" : "bj-fill-bad" });
  // While there is room, each player is a brick of their own.
  const column = (bar, place) => (brick < LEAST_BRICK
    ? block(bar, y(0), counts[place] * brick)
    : Array.from({ length: counts[place] }, (_, below) => block(bar, y(below), brick - 1)));
  const dropping = ({ bar, fallen }) =>
    block(bars[bar], between(area.top + brick, y(counts[bar]), fallen ** 2), Math.max(brick - 1, LEAST_BRICK));

  return [
    sideAxis(area, y, roundNumbers(0, top, 6), plain, "Players"),
    bottomAxis(area, x, roundNumbers(low, high, area.right < 400 ? 7 : 11), signed, state.axis),
    bars.flatMap(column),
    falling.map(dropping),
    rule(even, 2, even, area.bottom, "bj-divide"),
    words("not ahead", even - 7, 11, "end", "bj-callout bj-fill-bad"),
    words("ahead", even + 7, 11, "start", "bj-callout bj-fill-good"),
    polyline(bell.map(([net, part]) => [x(net), y(part * landed)]), "bj-theory"),
  ];
}

export function build(link) {
  const rounds = buttonRow("Rounds that each plays", link.state.choices, (option) => link.send("choose", { option }));
  const finding = h("p.bj-finding", { role: "status" });
  const batches = buildBatches(link, "Seat players");
  const [meter, plot, move] = [buildMeter(link), buildPlot(), mover()];
  let seated, top;

  function drop(state, from) {
    const spoken = `A histogram of the players’ results${state.bell.length ? ", under a bell curve" : ""}. ${state.finding}`;
    move(from && state.arrivals.length ? batchMs(state.arrivals.length) : 0, (share) => {
      top = between(from ?? 0, ceiling(state), share);
      plot.draw(spoken, (area) => marks(area, state, share, top));
    });
  }

  return {
    node: h(".bj-box.bj-stack.bj-figure", {}, rounds.node, h(".bj-metered", {}, plot.node, meter.node), batches.node, link.alert, finding),
    draw(state) {
      rounds.press(state.chosen);
      setText(finding, state.finding);
      batches.draw(state.batches);
      meter.draw(state.progress);
      if (seated !== (seated = `${state.run} ${state.players}`)) drop(state, top);
    },
  };
}
