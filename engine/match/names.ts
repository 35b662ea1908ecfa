// Players' names are not stored in events. These functions add them, and read them back.
import { botName } from "./bot-seats.ts";
import type { GameEvent, ServedEvent } from "./events.ts";

/** The ids of the people whose names are added to this event. */
export function playersIn(event: GameEvent): readonly string[] {
  if (event.type === "joined") return event.bot ? [] : [event.player];
  return (event.type === "created" && event.reserved) || [];
}

export function withName(event: GameEvent, nameOf: (player: string) => string): ServedEvent {
  if (event.type === "created" && event.reserved)
    return { ...event, reservedNames: event.reserved.map(nameOf) };
  if (event.type !== "joined") return event;
  return { ...event, name: event.bot ? botName(event.bot) : nameOf(event.player) };
}

/** By seat, the name of whoever took it last, or else of the player it is reserved for. */
export function namesIn(events: readonly ServedEvent[]): string[] {
  const [created] = events;
  const names = [...((created?.type === "created" && created.reservedNames) || [])];
  for (const event of events) if (event.type === "joined") names[event.seat] = event.name;
  return names;
}
