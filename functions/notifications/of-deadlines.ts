// What a championship's players and organisers are told when a deadline is near or has passed. No event says so.
import { deadlinesOf, fixturesDueAt, passedDeadlines } from "../../engine/championship/deadlines.ts";
import type { Fixture } from "../../engine/championship/state.ts";
import type { ChampionshipStream } from "../championships/championship.ts";
import { championshipNotification, countByPlayer } from "./championship-notification.ts";
import type { Notification } from "./notification.ts";

/** The deadline that a notification's id names, if it is one of these. */
export const deadlineIn = (id: string): number | undefined =>
  Number(/^deadline (\d+) /.exec(id)?.[1]) || undefined;

const waitingAt = ({ state }: ChampionshipStream, deadlines: readonly number[]): Fixture[] =>
  fixturesDueAt(state, deadlines).filter(({ status }) => status === "waiting");

/** For those with an unplayed game at this deadline. It also counts their games that are due sooner. */
function warnings(stream: ChampionshipStream, deadline: number, now: number): Notification[] {
  const players = new Set(waitingAt(stream, [deadline]).flatMap((fixture) => fixture.players));
  const deadlines = deadlinesOf(stream.state).filter((each) => now < each && each <= deadline);
  return countByPlayer(waitingAt(stream, deadlines))
    .filter(([player]) => players.has(player))
    .map(([player, gamesToPlay]) =>
      championshipNotification(
        stream,
        { player, subject: "deadline-near", topic: "deadline", gamesToPlay },
        { id: `deadline ${deadline} near`, at: now, expiresAt: deadline },
      ),
    );
}

/** For the organiser and deputies. It counts all overdue games, except those that a clock will decide. */
function overdueAlerts(stream: ChampionshipStream, deadline: number, now: number): Notification[] {
  const { state } = stream;
  const deadlines = passedDeadlines(state, now);
  const { length } = state.opened.terms.clock
    ? waitingAt(stream, deadlines)
    : fixturesDueAt(state, deadlines);
  return (length > 0 ? [state.opened.organiser, ...state.deputies] : []).map((player) =>
    championshipNotification(
      stream,
      { player, subject: "deadline-passed", topic: "overdue", gamesToDecide: length },
      { id: `deadline ${deadline} passed`, at: now },
    ),
  );
}

export const notificationsOfDeadline = (
  stream: ChampionshipStream,
  deadline: number,
  now: number,
): Notification[] => (now < deadline ? warnings : overdueAlerts)(stream, deadline, now);
