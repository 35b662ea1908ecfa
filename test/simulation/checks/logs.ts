// Each log as it is stored. Every commit is checked at the instant of its write.
import { isDeepStrictEqual } from "node:util";
import { chanceFrom } from "../../../engine/chance.ts";
import { findRules } from "../../../engine/games.ts";
import { decide } from "../../../engine/match/decide.ts";
import { evolve, initialState } from "../../../engine/match/evolve.ts";
import { isOfKind } from "../../../functions/event-store/stream-id.ts";
import { GAMES } from "../world/games.ts";
import { checkUnaskedCommit } from "./background-work.ts";

/** As it would be stored. */
const plain = (value) => JSON.parse(JSON.stringify(value));

export class Logs {
  /** By stream id: its `commits`, its `events`, when each was stored, and for a game its `match` now and after each event. */
  all = new Map();
  #run;

  constructor(run) {
    this.#run = run;
  }

  get games() {
    return [...this.all.values()].filter(({ match }) => match);
  }

  written(before, commit) {
    const { world } = this.#run;
    const { game: id, seq, events } = commit ?? before;
    const log = this.all.get(id) ?? { id, commits: [], events: [], storedAt: [] };
    if (before) return world.fail("log", `Event ${seq} of ${id} was written over.`);
    if (seq !== log.events.length + 1) return world.fail("log", `${id} has a gap before event ${seq}.`);
    world.note(`STORED ${id} ${seq}`);

    if (isOfKind("game", id) && seq === 1) {
      log.chance = chanceFrom(commit.secret);
      log.matches = [initialState(findRules(GAMES, events[0].game).value, events[0])];
    } else if (log.match) {
      this.#checkCommit(log, commit);
      if (world.failure) return;
      for (const event of events) log.matches.push(evolve(log.matches.at(-1), event));
    }
    log.match = log.matches?.at(-1);
    world.count("Consequences", "events stored", events.length);
    log.commits.push(commit);
    log.events.push(...events);
    log.storedAt.push(...events.map(() => world.now));
    this.all.set(id, log);
  }

  /** However many instances raced, the log must be what one decider would have made of these commands in turn. */
  #checkCommit(log, commit) {
    const { world, commands, claims } = this.#run;
    const { player, events } = commit;
    const command = commands.stored(log, commit) ?? checkUnaskedCommit(world, log, commit);
    if (!command) return;
    const absence = command.type === "claim" ? claims.stored(log, events[0]) : undefined;
    const decision = decide(
      log.match,
      { ...command, player },
      { now: events[0].at, chance: log.chance, absence },
    );
    if (decision.ok && isDeepStrictEqual(plain(decision.value), events)) return;
    const [stored, due] = [events, decision].map((each) => JSON.stringify(each));
    world.fail("log", `${log.id} has ${stored}, where the decider says ${due}.`);
  }
}
