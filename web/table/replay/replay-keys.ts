import { msg } from "@lit/localize";
import type { ReactiveController } from "lit";
import { isOnControl, pageKeys, type Shortcuts } from "../../ui/shortcuts.ts";
import type { Replay } from "./replay.ts";

const KEYS = new Map<string, (replay: Replay) => void>([
  ["ArrowLeft", (replay) => replay.go(replay.at - 1)],
  ["ArrowRight", (replay) => replay.go(replay.at + 1)],
  ["PageUp", (replay) => replay.go(replay.at - 1)],
  ["PageDown", (replay) => replay.go(replay.at + 1)],
  ["ArrowUp", (replay) => replay.stepTurn(-1)],
  ["ArrowDown", (replay) => replay.stepTurn(1)],
  ["Home", (replay) => replay.go(0)],
  ["End", (replay) => replay.toPresent()],
  [" ", (replay) => replay.toggle()],
]);

/** Acts on a key if it is one of the replay's, and tells whether it was. */
export function replayKey(replay: Replay, event: KeyboardEvent): boolean {
  const action = event.key === " " && isOnControl(event) ? undefined : KEYS.get(event.key);
  action?.(replay);
  return action !== undefined;
}

const shortcuts = (): Shortcuts => ({
  title: msg("Replay"),
  listsAfterBoardKeys: true,
  rows: [
    [["←", "→"], msg("Step by a move")],
    [["PgUp", "PgDn"], msg("The same, while you walk the board")],
    [["↑", "↓"], msg("Step by a turn")],
    [["Home", "End"], msg("To the start, or to the present")],
    [[msg("Space")], msg("Play or pause")],
  ],
});

/** `replay` gives `undefined` while none is shown. */
export const replayKeys = (replay: () => Replay | undefined): ReactiveController =>
  pageKeys(
    (event) => {
      const shown = replay();
      return shown !== undefined && replayKey(shown, event);
    },
    () => replay() && shortcuts(),
  );
