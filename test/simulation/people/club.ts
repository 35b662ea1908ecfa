// The players of one run, and the games that they start.
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "../../../engine/lists.ts";
import { SiteApi, UNREACHABLE } from "../../../web/data/api/site-api.ts";
import { newCommandId } from "../../../web/data/random.ts";
import { Network, ORIGIN } from "./network.ts";
import { planFor, termsFor } from "./plans.ts";
import { Visitor } from "./visitor.ts";

const PEOPLE = 6;
const TABLES = 8;

/** Resolves when every game has been started. The games go on in the visitors' own tabs. */
export function openClub(run) {
  const tab = run.world.spawn("lobby");
  new Network(run.world, run.site, tab);
  return new Promise((resolve) => tab.after(0, () => resolve(new Club(run).play())));
}

class Club {
  #api = new SiteApi(ORIGIN);
  #people;
  /** In some runs everyone resigns at one instant, so that results race for the log of ratings. */
  #closingAt;

  constructor(run) {
    Object.assign(this, { run, world: run.world });
    if (run.world.chance(0.2)) this.#closingAt = run.world.between(40_000, 80_000);
  }

  async play() {
    const { world } = this;
    const arrivals = range(PEOPLE).map((number) =>
      this.#ask("POST players", {}, { name: `Guest ${number}` }),
    );
    this.#people = (await Promise.all(arrivals)).map(({ player, token }) => ({ id: player.id, token }));
    const starts = [
      ...range(TABLES).map(() => () => (world.chance(0.1) ? this.#quickGame() : this.#game())),
      ...(world.chance(0.25) ? [() => this.#championship()] : []),
      ...range(3).map(() => () => this.#changeName()),
    ];
    await Promise.all(starts.map((start) => sleep(world.random.below(30_000)).then(start)));
  }

  async #game() {
    const { world } = this;
    const terms = termsFor(world);
    const seats = terms.players - (terms.bots?.length ?? 0);
    // Sometimes more people want a seat than there are.
    const [host, ...others] = this.#some(PEOPLE);
    const players = [host, ...others].slice(0, seats + Number(world.chance(0.2)));
    const isChallenge = terms.players === 2 && seats === 2 && world.chance(0.2);
    const settings = {
      ...terms,
      listed: world.chance(0.4),
      private: world.chance(0.15),
      opponent: isChallenge ? others[0].id : undefined,
    };
    const { id } = await this.#ask("POST games", host, settings);
    this.#sitDown(id, players, planFor(world, terms));
    for (const watcher of this.#some(world.random.below(3))) new Visitor(this.run, id, watcher);
    if (world.chance(0.3)) await this.#ask(`POST games/${id}/chat`, host, { text: "Good luck" }, "may fail");
  }

  async #quickGame() {
    const terms = { ...termsFor(this.world), players: 2, bots: undefined };
    const plan = planFor(this.world, terms);
    const ask = async (person) => {
      const { id } = await this.#ask("POST quick-game", person, terms);
      this.#sitDown(id, [person], plan);
    };
    await Promise.all(this.#some(2).map(ask));
  }

  async #championship() {
    const { world } = this;
    const { game, clock, rated } = termsFor(world, 2);
    const entrants = this.#some(3);
    const [organiser] = entrants;
    const { id } = await this.#ask("POST championships", organiser, { name: "Cup", game, clock, rated });
    const send = (person, command, mayFail) =>
      this.#ask(`POST championships/${id}/commands`, person, { id: newCommandId(), ...command }, mayFail);
    await Promise.all(entrants.map((person) => send(person, { type: "enter" })));
    const { fixtures } = await send(organiser, { type: "start" });

    const arrange = async ({ game: pairing, players }) => {
      // A reactor creates a pairing's game, so it comes a little later.
      while (!(await this.#ask(`GET games/${pairing}/events`, {}, undefined, "may fail"))) await sleep(5000);
      const people = entrants.filter((person) => players.includes(person.id));
      this.#sitDown(pairing, people, planFor(world, { clock }));
      if (!world.chance(0.3)) return;
      await sleep(world.between(10, 60_000));
      await send(organiser, { type: "forfeit", game: pairing, losers: [players[0]] }, "may fail");
    };
    await Promise.all(fixtures.map(arrange));
  }

  #changeName() {
    const [person] = this.#some(1);
    return this.world.chance(0.7)
      ? this.#ask("PUT me/name", person, { name: `Named at ${this.world.now}` }, "may fail")
      : this.#ask("POST me/erase", person);
  }

  /** Some play from two tabs, which race each other. */
  #sitDown(game, people, agreed) {
    const plan = { ...agreed, closingAt: this.#closingAt };
    for (const person of people) {
      for (const _ of range(this.world.chance(0.1) ? 2 : 1)) new Visitor(this.run, game, person, plan);
    }
  }

  #some(count) {
    const left = [...this.#people];
    return range(count).map(() => left.splice(this.world.random.below(left.length), 1)[0]);
  }

  /** Asks until there is an answer, as a person would. A lost answer so leaves a game that nobody knows of. */
  async #ask(route, { token }, body, mayFail) {
    for (;;) {
      const answer = await this.#api.call(...route.split(" "), token, body);
      if (answer.ok || (mayFail && answer.error !== UNREACHABLE)) return answer.value;
      if (answer.error !== UNREACHABLE) this.world.fail("errors", `${route}: ${answer.error.message}`);
      await sleep(1000);
    }
  }
}
