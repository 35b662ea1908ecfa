import { range } from "../../engine/lists.ts";
import { botName, levelAt } from "../../engine/match/bot-seats.ts";
import { occupantOf, type Match } from "../../engine/match/state.ts";
import type { Seat } from "../../engine/protocol/cards.ts";
import type { Namer } from "../players/names.ts";

export type StoredSeat = Omit<Seat, "name"> | null;

export const seatsOf = (match: Match): StoredSeat[] =>
  range(match.created.players).map((seat) => {
    const [sitter, bot] = [occupantOf(match, seat), levelAt(match.created, seat)];
    if (bot) return { bot, ...(sitter && { colour: sitter.colour }) };
    return sitter ? { player: sitter.player, colour: sitter.colour } : null;
  });

export const peopleIn = (seats: readonly StoredSeat[]): string[] =>
  seats.flatMap((seat) => seat?.player ?? []);

export const namedSeats = (seats: readonly StoredSeat[], nameOf: Namer): (Seat | null)[] =>
  seats.map(
    (seat) => seat && { ...seat, name: seat.bot ? botName(seat.bot) : nameOf(seat.player ?? "").name },
  );
