import { refused, type Refusal, type Refused } from "../result.ts";

const STATUS = {
  "bad-request": 400,
  unauthenticated: 401,
  "not-seated": 403,
  "not-host": 403,
  "not-organiser": 403,
  "seats-reserved": 403,
  "seat-unavailable": 403,
  "player-unavailable": 403,
  "you-block": 403,
  banned: 403,
  muted: 403,
  "not-moderator": 403,
  "protected-player": 403,
  "recovery-revoked": 403,
  "challenge-expired": 403,
  "passkey-invalid": 403,
  "passkey-unknown": 403,
  "join-code-needed": 403,
  "join-code-wrong": 403,
  "lobby-chat-off": 403,
  "not-found": 404,
  "game-over": 409,
  "not-started": 409,
  "already-seated": 409,
  "game-full": 409,
  "colour-taken": 409,
  "seat-taken": 409,
  "level-taken": 409,
  "bots-fixed": 409,
  stale: 409,
  "not-your-turn": 409,
  "already-resigned": 409,
  "already-out": 409,
  "nothing-to-take-back": 409,
  "already-started": 409,
  "not-over": 409,
  "time-is-up": 409,
  "too-late-to-abort": 409,
  "not-claimable": 409,
  "not-gone": 409,
  "others-playing": 409,
  "championship-game": 409,
  "rated-game": 409,
  "no-offer": 409,
  "already-offered": 409,
  "already-agreed": 409,
  "too-many-offers": 409,
  "already-entered": 409,
  "not-entered": 409,
  "too-many-entries": 409,
  "championship-full": 409,
  "too-few-players": 409,
  "too-many-rounds": 409,
  "championship-over": 409,
  withdrawn: 409,
  "changes-later-rounds": 409,
  "nothing-to-extend": 409,
  "too-many-deputies": 409,
  "too-many-actions": 409,
  "passkeys-unavailable": 409,
  "passkey-exists": 409,
  "too-many-passkeys": 409,
  "too-many-follows": 409,
  "too-many-blocks": 409,
  "already-done": 409,
  rebuilding: 409,
  moved: 410,
  "too-large": 413,
  "rate-limited": 429,
  internal: 500,
} as const;

/** The codes that all games share. Any other code names one rule of one game. */
export type ErrorCode = keyof typeof STATUS;

/** @internal Tests check that each is documented and translated. */
export const ERROR_CODES = Object.keys(STATUS) as readonly ErrorCode[];

export const refuse = (code: ErrorCode, message: string): Refused => refused({ code, message });

const isErrorCode = (code: string): code is ErrorCode => Object.hasOwn(STATUS, code);

export const httpStatus = ({ code }: Pick<Refusal, "code">): number =>
  isErrorCode(code) ? STATUS[code] : 422;
