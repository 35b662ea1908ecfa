import { expect } from "vitest";
import { open } from "../../engine/championship/decide.ts";
import { championshipDecider } from "../../engine/championship/decider.ts";
import { isPartlyPaired } from "../../engine/championship/progress.ts";
import { podiumOf, standingsOf } from "../../engine/championship/standings.ts";
import { allFixtures, stageOf } from "../../engine/championship/state.ts";
import { tablesOf } from "../../engine/championship/tables.ts";
import { hextri } from "../../engine/hextri/rules.ts";
import { range } from "../../engine/lists.ts";
import { tantrix } from "../../engine/tantrix/rules.ts";

/** "p1" is the first to enter, and so the best seed. */
export const playersUpTo = (count) => range(count).map((index) => `p${index + 1}`);

export const numberOf = (player) => Number(player.slice(1));

/** A championship that is run through its decider alone. Its events pass through JSON, as stored ones do. */
export class FoldedChampionship {
  now = 1_800_000_000_000;
  commits = [];
  #ids = 0;

  /** `players` is a number or a list. */
  constructor(phases, players, { game = "hextri" } = {}) {
    const opened = open({ hextri, tantrix }[game], { name: "Cup", organiser: "org", phases });
    expect(opened.error).toBeUndefined();
    this.handle({ type: "open", opened: opened.value });
    for (const player of Array.isArray(players) ? players : playersUpTo(players))
      this.must({ type: "enter" }, player);
  }

  /** Returns "accepted", or the code of the refusal. */
  handle(request) {
    const decision = championshipDecider.decide(
      this.state,
      { newId: () => `g${++this.#ids}`, ...request },
      this.now,
    );
    if (!decision.ok) return decision.error.code;
    const events = JSON.parse(JSON.stringify(decision.value));
    this.commits.push(events);
    this.state = events.reduce(championshipDecider.evolve, this.state);
    return "accepted";
  }

  send(command, sender = "org", context = {}) {
    const code = this.handle({
      type: "player",
      sender,
      command: { reason: "Because", ...command },
      ...context,
    });
    while (isPartlyPaired(this.state)) this.handle({ type: "continue-pairing" });
    return code;
  }

  must(...args) {
    expect(this.send(...args)).toBe("accepted");
    return this;
  }

  start(ratings) {
    return this.must({ type: "start" }, "org", { ratings });
  }

  get stage() {
    return stageOf(this.state);
  }

  get fixtures() {
    return allFixtures(this.state);
  }

  get unfinished() {
    return this.fixtures.filter(({ result }) => !result);
  }

  /** Such as "p1-p4", each pairing once. */
  get toPlay() {
    return [
      ...new Set(
        this.unfinished.map(({ players }) =>
          players.toSorted((a, b) => a.localeCompare(b, "en", { numeric: true })).join("-"),
        ),
      ),
    ];
  }

  get standings() {
    return standingsOf(this.state);
  }

  get places() {
    return this.standings.map(({ place, player }) => `${place} ${player}`);
  }

  get podium() {
    return podiumOf(this.state).map(({ place, player }) => `${place} ${player}`);
  }

  tables(phase = 0) {
    return tablesOf(this.state, phase);
  }

  /** Their first unfinished game, or else their last. */
  gameOf(a, b) {
    const theirs = this.fixtures.filter(({ players }) => players.includes(a) && players.includes(b));
    return theirs.find(({ result }) => !result) ?? theirs.at(-1);
  }

  /** The command that gives `a` these points against `b`, who gets the rest. */
  resultOf(a, b, points = this.state.opened.pointsAGame, { game, players } = this.gameOf(a, b)) {
    const rest = Math.round((this.state.opened.pointsAGame - points) * 10) / 10;
    return { type: "correct", game, points: players[0] === a ? [points, rest] : [rest, points] };
  }

  beat(...args) {
    return this.must(this.resultOf(...args));
  }

  /** The games that are unfinished now. The better seed wins each. */
  playRound() {
    for (const fixture of this.unfinished) {
      const [a, b] = fixture.players.toSorted((x, y) => numberOf(x) - numberOf(y));
      this.beat(a, b, undefined, fixture);
    }
    return this;
  }

  playOut() {
    while (this.stage === "playing") this.playRound();
    return this;
  }

  /** As the game's reactor reports it. */
  begin({ game }) {
    this.state = championshipDecider.evolve(this.state, {
      seq: this.state.seq + 1,
      at: this.now,
      type: "game-begun",
      game,
    });
    return this;
  }
}
