// What kind of game is started, and how its players mean it to end.
import { LEVELS } from "../../../engine/bots/levels.ts";
import { GAMES } from "../../../engine/games.ts";
import { range } from "../../../engine/lists.ts";
import { hasTournamentPoints } from "../../../engine/rules.ts";

/** Even a duel of random moves is given up after this many events. */
const LONGEST_GAME = 150;

export function termsFor(world, fixedPlayers) {
  const { random } = world;
  const rules = random.pick(GAMES);
  const players = fixedPlayers ?? (world.chance(0.7) ? 2 : random.pick(rules.playerCounts));
  const fischer = (initialSeconds) => ({
    kind: "fischer",
    initialSeconds,
    incrementSeconds: random.below(3),
  });
  const clock = random.pick([
    undefined,
    fischer(world.between(5, 30)),
    fischer(world.between(30, 600)),
    // These are beyond the reach of a timer, so they need the sweep.
    hasTournamentPoints(rules, players) ? { kind: "tournament" } : fischer(1200),
    { kind: "days", days: 1 },
  ]);
  const botSeats = world.chance(0.4) ? 1 + random.below(players - Number(world.chance(0.9))) : 0;
  const first = random.below(LEVELS.length);
  const bots = range(botSeats).map((seat) => LEVELS[(first + seat) % LEVELS.length]);
  const rated = botSeats < players && world.chance(0.5);
  return { game: rules.game, players, clock, rated, bots: botSeats > 0 ? bots : undefined };
}

/** The players bring the `ending` about once the log has so many `events`, unless the game has ended before. */
export function planFor(world, { clock, bots }) {
  const isLong = !clock || clock.kind === "tournament" || clock.initialSeconds > 600;
  const waitsToClaim = isLong && !bots && world.chance(0.4);
  const isPlayedOut = !waitsToClaim && world.chance(0.35);
  const endings = waitsToClaim ? ["walk away"] : ["resign", "draw", clock ? "walk away" : "resign"];
  const ending = isPlayedOut ? "resign" : world.random.pick(endings);
  return {
    events: isPlayedOut ? LONGEST_GAME : 4 + world.random.below(40),
    ending,
    isImpatient: ending === "walk away" && !waitsToClaim && world.chance(0.5),
    waitsToClaim,
    /** How many times more often than others they make offers and give up seats. */
    offerRate: world.random.pick([1, 1, 1, 1, 5, 15]),
    rematch: world.chance(0.25),
  };
}
