// The ratings of simulated players whose true strength is known.
import { mean, range } from "../../engine/lists.ts";
import { farm, FARMS, gainsOfImprover, SimulatedClub } from "../support/rated-players.ts";
import { row } from "./table.ts";

const SEEDS = range(50);

export function ratings() {
  const clubs = SEEDS.map((seed) => new SimulatedClub(seed));
  let played = 0;
  for (const games of [10, 30, 100, 200]) {
    for (const club of clubs) club.playWeeks(games - played);
    played = games;
    const errors = clubs.flatMap((club) =>
      club.members.map((id) => Math.abs(club.points(id) - club.strength.get(id))),
    );
    const order = 100 * mean(clubs.map((club) => club.order));
    row(
      `After ${games} games each`,
      `${order.toFixed(0)}% of pairs in order, mean error ${mean(errors).toFixed(0)}`,
    );
  }

  const weeks = [25, 50, 100];
  const gains = SEEDS.map((seed) => gainsOfImprover(seed, 200, weeks));
  for (const [index, games] of weeks.entries())
    row(
      `300 points stronger after 200 games, ${games} games later`,
      mean(gains.map((all) => all[index])).toFixed(0),
    );

  for (const [way, losersOf] of Object.entries(FARMS)) {
    const club = new SimulatedClub(1).playWeeks(30);
    const [member] = club.members;
    const before = club.points(member);
    const gain = farm(club, member, losersOf, 1000).points(member) - before;
    const isRanked = farm(new SimulatedClub(1), "farmer", losersOf, 1000).isRanked("farmer");
    row(
      `1,000 wins over ${way}`,
      `a ranked player gains ${gain}, a new one is ${isRanked ? "" : "not "}ranked`,
    );
  }
}
