// Weights are stored as text: 16-bit fixed-point numbers, little-endian, in base64.
import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { Network, type NetworkShape } from "./network.ts";

/** The stored number that stands for 1. So weights run from -16 to 16. */
const ONE = 2048;
const LARGEST = 2 ** 15 - 1;

/** Only training uses it. @internal */
export function encodeWeights(weights: Float64Array): string {
  const view = new DataView(new ArrayBuffer(2 * weights.length));
  for (const [index, weight] of weights.entries())
    view.setInt16(2 * index, Math.max(-LARGEST, Math.min(LARGEST, Math.round(weight * ONE))), true);
  return toBase64(new Uint8Array(view.buffer));
}

export function decodeWeights(text: string): Float64Array {
  const bytes = fromBase64(text);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return new Float64Array(bytes.length / 2).map((_, index) => view.getInt16(2 * index, true) / ONE);
}

/** Returns a function that gives a bot's networks. It decodes them at its first call, to keep imports quick. */
export function storedNetworks<Name extends string>(
  shapes: Readonly<Record<Name, NetworkShape>>,
  stored: Readonly<Record<Name, string>>,
): () => Readonly<Record<Name, Network>> {
  let networks: Record<Name, Network> | undefined;
  const decode = (name: Name): [Name, Network] => [
    name,
    new Network(shapes[name], decodeWeights(stored[name])),
  ];
  return () =>
    (networks ??= Object.fromEntries((Object.keys(shapes) as Name[]).map(decode)) as Record<Name, Network>);
}
