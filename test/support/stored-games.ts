import { hextri } from "../../engine/hextri/rules.ts";
import { tantrix } from "../../engine/tantrix/rules.ts";
import { newId } from "../../functions/ids.ts";
import { picker, TestGame } from "./random-games.ts";

/** Stores a `TestGame` as one commit, with these people in place of "p0" and so on. Returns its id. */
export async function storeGame({ services }, { events, secret }, people, id = newId()) {
  const seated = events.map((event) =>
    event.type === "joined" && !event.bot ? { ...event, player: people[event.player.slice(1)].id } : event,
  );
  await services.events.append(id, 0, { events: seated, secret, player: people[0].id });
  return id;
}

/** Adds results to the ratings of Tantrix, without their games. The first of each pair wins. */
export async function storeResults({ services, settled }, pairs) {
  const { version } = await services.ratings.load("ratings#tantrix");
  const results = pairs.map((pair, index) => {
    const [seq, at, players] = [version + index + 1, services.now(), pair.map(({ id }) => id)];
    return { seq, at, type: "rated", game: newId(), players, places: [[0], [1]], startedAt: at };
  });
  await Promise.all(
    results.map((event) => services.events.append("ratings#tantrix", event.seq - 1, { events: [event] })),
  );
  await settled();
}

/** A game that seat 0 wins. */
export function resignedAfter(moves, settings) {
  const game = new TestGame(settings).play(moves);
  game.send("p1", { type: "resign" });
  return game;
}

/** A game with any ending, which may have takebacks, bots and players who leave early. */
export function randomGame(seed, everyone) {
  const pick = picker(`statistics ${seed}`);
  const rules = pick([tantrix, tantrix, hextri]);
  const players = pick([2, 2, 3, 4]);
  const bots = pick([[], [], [], [1], [3], [1, 1], [2, 1]]).slice(0, players - 1);
  const people = [];
  while (people.length < players - bots.length)
    people.push(pick(everyone.filter((p) => !people.includes(p))));
  const settings = { private: pick([true, false, false]), rated: bots.length < 2 && pick([true, false]) };
  const game = new TestGame({ seed, rules, players, seated: people.length, bots, ...settings });
  game.now += seed * 10_000;
  const inPlay = () => rules.seatsInPlay(game.position).map((seat) => game.match.seats[seat].player);
  const agree = (offer) =>
    inPlay().forEach((player) =>
      game.send(player, { type: game.match.offers[offer] ? "accept" : "offer", offer }),
    );
  const ending = pick(["played", "played", "resigned", "resigned", "drawn", "aborted"]);
  if (ending === "aborted") game.send("p0", { type: "abort" });
  game.play(pick([10, 25, 40]));
  if (pick([true, false])) agree("takeback");
  if (players > 2 && pick([true, false])) game.send("p0", { type: "resign" });
  if (ending === "drawn") agree("draw");
  if (ending === "played") game.play(rules === tantrix ? Infinity : 30);
  // Ratings leave out a game that a bot has left, so people leave first.
  while (game.position.toMove !== null) game.send(inPlay()[0], { type: "resign" });
  return { game, people, bots, ...settings };
}
