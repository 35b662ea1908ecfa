import type { ServedFixture } from "../../../engine/protocol/cards.ts";

/** Of a pairing's games, the one that is in play, or else the first without a result. */
export const nextFixture = (fixtures: readonly ServedFixture[]): ServedFixture | undefined =>
  fixtures.find(({ status }) => status === "playing") ?? fixtures.find(({ result }) => !result);
