// A championship of Tantrix like the world championship of 2006, played through the API. It keeps its own list of
// results, and works out the right tables from that alone.
import { randomUUID } from "node:crypto";
import pMap from "p-map";
import { expect } from "vitest";
import { range, sum } from "../../engine/lists.ts";
import { Game } from "./api.ts";
import { Championship, seatAll } from "./championship.ts";
import { picker } from "./random-games.ts";

/** In tenths, for the first seat. */
const RESULTS = [0, 42, 55, 61, 67, 100, 133, 139, 145, 158, 200];

export class LargeChampionship {
  /** By game id: its players, and once it has a result their points in tenths. */
  games = new Map();
  withdrawn = [];
  withdrawnInGroups = [];
  counts = { online: 0, entered: 0, corrected: 0, replayed: 0, unpaired: 0 };
  #pick = picker("large championship");

  /** `site` has `api` and `settled`. */
  static async start(site, { players = 200, groupSize, advance }) {
    const people = await pMap(range(players), (index) => site.api.player(`Player ${index + 1}`), {
      concurrency: 8,
    });
    const phases = [
      { format: "round-robin", groupSize, advance, games: 4, days: 60 },
      { format: "knockout", games: 4, days: 14 },
    ];
    const settings = { name: "World Championship", phases, listed: true, clock: { kind: "tournament" } };
    const cup = await Championship.open(site.api, people, settings);
    const large = Object.assign(new LargeChampionship(), { site, cup, people, advance, seq: 0 });
    await large.send({ type: "seed", players: people.map(({ id }) => id) });
    return large;
  }

  get unfinished() {
    return [...this.games.values()].filter(({ tenths }) => !tenths);
  }

  get isInFinal() {
    return this.unfinished[0].phase === 1 && this.unfinished[0].round === this.rounds;
  }

  #receive(page) {
    this.rounds = page.bracket?.length;
    for (const game of page.removedFixtures) this.games.delete(game);
    for (const { result: _result, ...fixture } of page.fixtures)
      if (!this.games.has(fixture.game)) this.games.set(fixture.game, fixture);
    for (const game of this.unfinished.filter(({ players }) =>
      players.some((player) => this.withdrawn.includes(player)),
    ))
      game.tenths = game.players.map((player) => (this.withdrawn.includes(player) ? 0 : 200));
    this.seq = page.seq;
  }

  async refresh() {
    await this.site.settled();
    this.#receive(await this.site.api.get(`championships/${this.cup.id}?after=${this.seq}`));
  }

  async send(command, sender = this.people[0], expected = "accepted") {
    const path = `championships/${this.cup.id}/commands?after=${this.seq}`;
    const { code, body } = await this.site.api.as(sender, "POST", path, {
      id: randomUUID(),
      reason: "As agreed",
      ...command,
    });
    expect(code, JSON.stringify(body.error)).toBe(expected);
    if (code === "accepted") this.#receive(body);
  }

  /** Seats the players of a game, and returns the function that ends it. */
  async begin(fixture) {
    const game = new Game(
      this.site.api,
      fixture.game,
      fixture.players.map((id) => this.people.find((person) => person.id === id)),
    );
    await seatAll(game);
    return async ({ toTheEnd = false } = {}) => {
      const loser = this.#pick([0, 1]);
      if (toTheEnd) await game.play();
      else expect((await game.send(game.players[loser], { type: "resign" })).code).toBe("accepted");
      const points = toTheEnd
        ? (await game.state()).tournamentPoints
        : [0, 1].map((seat) => (seat === loser ? 0 : 20));
      fixture.tenths = points.map((each) => Math.round(each * 10));
      this.counts.online += 1;
    };
  }

  async setResult(fixture, first = this.#pick(RESULTS), more = {}) {
    this.counts[fixture.tenths ? "corrected" : "entered"] += 1;
    fixture.tenths = [first, 200 - first];
    await this.send({
      type: "correct",
      game: fixture.game,
      points: fixture.tenths.map((each) => each / 10),
      ...more,
    });
  }

  async withdraw(player, sender = this.people.find(({ id }) => id === player)) {
    this.withdrawn.push(player);
    if (this.unfinished[0].phase === 0) this.withdrawnInGroups.push(player);
    await this.send({ type: "withdraw", player }, sender);
  }

  /** Something that an organiser has to deal with, within the round that is being played. */
  async #intervene(step) {
    const open = this.unfinished;
    const isCurrent = (game) =>
      game.phase === 0
        ? open[0].phase === 0
        : open.some(({ pairing, isDeciding }) => pairing === game.pairing && !isDeciding);
    const finished = [...this.games.values()].filter(
      (game) =>
        game.tenths && isCurrent(game) && !game.players.some((player) => this.withdrawn.includes(player)),
    );
    if (step % 3 === 0 || finished.length === 0)
      return this.withdraw(this.#pick(this.#pick(open).players), step % 2 ? this.people[0] : undefined);
    if (step % 3 === 1) return this.setResult(this.#pick(finished));
    this.counts.replayed += 1;
    await this.send({ type: "replay", game: this.#pick(finished).game });
  }

  /** Gives the last winner's pairing to their opponent, after a game of the next round has begun. */
  async overturn() {
    const next = this.unfinished.at(-1);
    const earlier = [...this.games.values()].filter(
      ({ phase, round, players }) =>
        phase === 1 && round === next.round - 1 && players.includes(next.players[0]),
    );
    if (earlier.length !== 4 || earlier[0].players.some((player) => this.withdrawn.includes(player))) return;
    await this.begin(next);
    const size = this.games.size;
    for (const game of earlier) {
      const first = game.players[0] === next.players[0] ? 0 : 200;
      const { body } = await this.site.api.as(
        this.people[0],
        "POST",
        `championships/${this.cup.id}/preview`,
        {
          id: randomUUID(),
          type: "correct",
          game: game.game,
          points: [first / 10, 20 - first / 10],
          reason: "Appeal",
        },
      );
      await this.site.settled();
      await this.setResult(
        game,
        first,
        body.fixtures.length > 0 ? { laterRounds: "pair-again", begunGames: 1 } : {},
      );
      this.counts.unpaired += body.fixtures.length;
    }
    expect([this.games.has(next.game), this.games.size]).toEqual([false, size]);
  }

  /** Plays to the end, or until `until` says so. Of each `online` games, one is played on the site. */
  async play({ online, until = () => false, beforeEach = () => {} }) {
    for (let step = 1; this.unfinished.length > 0 && !until(); step++) {
      await beforeEach(step);
      const fixture = this.unfinished[0];
      if (fixture.phase === 1 && fixture.round > 1 && this.counts.unpaired === 0) await this.overturn();
      if (step % 50 === 0) await this.#intervene(step / 50);
      else if (step % online !== 0) await this.setResult(this.unfinished[0]);
      else await (await this.begin(this.unfinished[0]))({ toTheEnd: step % (online * 97) === 0 });
      await this.refresh();
    }
  }

  #tenthsOf = (player, games) =>
    sum(games.map(({ players, tenths }) => tenths[players.indexOf(player)] ?? 0));

  /** By points, wins, the games between them, Sonneborn-Berger and seed. */
  #rankGroup(games) {
    const gamesOf = (player) => games.filter(({ players }) => players.includes(player));
    const opponentIn = ({ players }, player) => players.find((other) => other !== player);
    const rows = [...new Set(games.flatMap(({ players }) => players))].map((player) => ({
      player,
      tenths: this.#tenthsOf(player, games),
      wins: gamesOf(player).filter((game) => this.#tenthsOf(player, [game]) > 100).length,
    }));
    const keyOf = ({ player, tenths, wins }) => {
      const level = rows.filter((row) => row.tenths === tenths && row.wins === wins).map((row) => row.player);
      const between = gamesOf(player).filter((game) => level.includes(opponentIn(game, player)));
      const weighted = sum(
        gamesOf(player).map(
          (game) => this.#tenthsOf(player, [game]) * this.#tenthsOf(opponentIn(game, player), games),
        ),
      );
      return [
        tenths,
        wins,
        this.#tenthsOf(player, between),
        weighted,
        -this.people.findIndex(({ id }) => id === player),
      ];
    };
    return rows.toSorted((a, b) =>
      keyOf(b)
        .map((value, index) => value - keyOf(a)[index])
        .find(Boolean),
    );
  }

  /** Checks every result, every group's table, who went on, each round of the knockout and the final order. */
  async expectRightTables() {
    const page = await this.cup.page();
    const games = [...this.games.values()];
    expect(page.stage).toBe("over");
    expect(
      Object.fromEntries(
        page.fixtures.map(({ game, result }) => [game, result.points.map((each) => Math.round(each * 10))]),
      ),
    ).toEqual(Object.fromEntries(games.map(({ game, tenths }) => [game, tenths])));

    const groups = page.tables.map(({ group }) =>
      this.#rankGroup(games.filter((game) => game.phase === 0 && game.group === group)),
    );
    expect(page.tables.map(({ rows }) => rows.map(({ player, points }) => [player, points]))).toEqual(
      groups.map((rows) => rows.map(({ player, tenths }) => [player, tenths / 10])),
    );
    const qualifiers = groups.flatMap((rows) =>
      rows
        .map(({ player }) => player)
        .filter((player) => !this.withdrawnInGroups.includes(player))
        .slice(0, this.advance),
    );
    expect(page.bracket[0].flatMap(({ players }) => players).toSorted()).toEqual(qualifiers.toSorted());

    let remaining = qualifiers;
    const losers = page.bracket.map((_, index) => {
      const round = games.filter((game) => game.phase === 1 && game.round === index + 1);
      const out = [...new Set(round.map(({ pairing }) => pairing))].map((id) => {
        const own = round.filter(({ pairing }) => pairing === id);
        const [a, b] = own[0].players;
        expect(remaining).toEqual(expect.arrayContaining([a, b]));
        return (
          own[0].players.find(
            (player) =>
              this.withdrawn.includes(player) &&
              !games.some(
                (game) => game.phase === 1 && game.round > index + 1 && game.players.includes(player),
              ),
          ) ?? (this.#tenthsOf(a, own) < this.#tenthsOf(b, own) ? a : b)
        );
      });
      remaining = remaining.filter((player) => !out.includes(player));
      return out;
    });
    let place = 1;
    for (const level of [remaining, ...losers.toReversed()]) {
      expect(
        page.standings
          .filter((row) => row.place === place)
          .map(({ player }) => player)
          .toSorted(),
      ).toEqual(level.toSorted());
      place += level.length;
    }
    expect([remaining.length, page.podium[0].player]).toEqual([1, remaining[0]]);
    expect(page.standings.map(({ points }) => points)).toEqual(
      page.standings.map(({ player }) => this.#tenthsOf(player, games) / 10),
    );
    expect(page.standings).toHaveLength(this.people.length);
    return page;
  }
}
