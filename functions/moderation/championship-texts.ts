// What has been written in a championship, as moderators read it. They see it even while it is hidden.
import type { ChampionshipEvent } from "../../engine/championship/events.ts";
import type { ModeratedChampionship } from "../../engine/protocol/moderation.ts";
import { loadChampionship, type ChampionshipStream } from "../championships/championship.ts";
import { eventsAfter } from "../event-store/stream.ts";
import { encodeCursor, type PageStarts } from "../routing/cursor.ts";
import type { Services } from "../services.ts";
import { sortable } from "../stores/lists.ts";
import { moderatedPlayer, namedForModerators } from "./log.ts";

/** With the longest texts, a page of reports still fits in Lambda's 6 MB. */
const PAGE_SIZE = 10;

type Text = Omit<ModeratedChampionship["texts"][number], "by"> & { readonly by: string };

function authorOf(event: ChampionshipEvent): string | undefined {
  if (event.type === "opened") return event.organiser;
  return ("by" in event ? event.by : undefined) ?? ("player" in event ? event.player : undefined);
}

/** The newest first. A text that was written several times, such as a usual reason, is there once. */
function textsIn(stream: ChampionshipStream): Text[] {
  const texts = new Map<string, Text>();
  for (const event of eventsAfter(stream, 0)) {
    const written = [
      ["description", "description" in event && event.description],
      ["notice", "text" in event && event.text],
      ["reason", "reason" in event && event.reason],
    ] as const;
    const by = authorOf(event);
    for (const [kind, text] of written) {
      const key = `${kind} ${text}`;
      if (text && by && !texts.has(key)) texts.set(key, { kind, text, by, at: event.at });
    }
  }
  return [...texts.values()].toReversed();
}

/** A cursor counts the texts that are left, which newer ones do not change. */
export async function readModeratedChampionship(
  services: Services,
  id: string,
  cursor?: PageStarts,
): Promise<ModeratedChampionship | undefined> {
  const stream = await loadChampionship(services, id);
  if (!stream) return undefined;
  const { opened, isHidden = false } = stream.state;
  const rest = textsIn(stream).slice(-(Number(cursor?.[0]) || Infinity));
  const page = rest.slice(0, PAGE_SIZE);
  const records = await services.players.find([opened.organiser, ...page.map(({ by }) => by)]);
  return {
    id,
    name: opened.name,
    isHidden,
    organiser: moderatedPlayer(records, opened.organiser, services.now()),
    texts: page.map((text) => ({ ...text, by: namedForModerators(records, text.by) })),
    cursor: encodeCursor(rest.length > PAGE_SIZE ? sortable(rest.length - PAGE_SIZE) : undefined),
  };
}
