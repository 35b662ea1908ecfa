import type { TemplateResult } from "lit";
import { playedLine } from "../../../engine/record/record.ts";
import type { GameKit } from "../../games/kit.ts";
import { dialogFor } from "../../table/share/share-dialog.ts";
import type { Cursor } from "./cursor.ts";

/** `link` is its game's, if that has one. It will do for as long as the study holds nothing else. */
export function shareStudy(
  kit: GameKit,
  { record, replay, forks, isInGame, standing: { position } }: Cursor,
  link: string | undefined,
  closed: () => void,
): TemplateResult {
  const { at, recent, isPresent } = replay;
  const isBare =
    playedLine(record).length === record.tree.length && record.tree.every(({ comment }) => !comment);
  const page = link && isBare ? `${link}/study` : undefined;
  return dialogFor(
    () => ({
      kit,
      record,
      page,
      place: { move: at, line: forks },
      isAtEnd: isPresent && isInGame,
      position,
      recent,
    }),
    record.proof?.secret,
    closed,
  );
}
