// Jupyter's messages as binary websocket frames. A frame is a count, that many 64-bit offsets, and the parts:
// channel, header, parent header, metadata, content, and any buffers.

export const PROTOCOL = "v1.kernel.websocket.jupyter.org";

export function pack(channel, header, content, buffers = []) {
  const texts = [channel, ...[header, {}, {}, content].map((part) => JSON.stringify(part))];
  const parts = [...texts.map((text) => new TextEncoder().encode(text)), ...buffers];
  const offsets = [8 * (parts.length + 2)];
  for (const part of parts) offsets.push(offsets.at(-1) + part.byteLength);
  const frame = new Uint8Array(offsets.at(-1));
  const numbers = new DataView(frame.buffer);
  [offsets.length, ...offsets].forEach((number, place) => numbers.setUint32(8 * place, number, true));
  parts.forEach((part, place) => frame.set(new Uint8Array(part), offsets[place]));
  return frame;
}

export function unpack(frame) {
  const number = (place) => new DataView(frame).getUint32(8 * place, true);
  const parts = Array.from({ length: number(0) - 1 }, (_, place) => frame.slice(number(place + 1), number(place + 2)));
  const [, , , , content, ...buffers] = parts;
  return { content: JSON.parse(new TextDecoder().decode(content)), buffers };
}
