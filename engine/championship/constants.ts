// The client needs these lists, and so they are apart from the state, which needs a library.
export const STAGES = ["open", "playing", "over", "cancelled"] as const;
export type Stage = (typeof STAGES)[number];

export const FIXTURE_STATUSES = ["waiting", "playing", "played", "forfeited"] as const;
export type FixtureStatus = (typeof FIXTURE_STATUSES)[number];

export const TIE_BREAKS = ["wins", "head-to-head", "buchholz", "sonneborn-berger", "seed"] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

/** A knockout pairing that is still tied after this many deciding games goes to the better seed. */
export const MAX_DECIDING_GAMES = 3;
