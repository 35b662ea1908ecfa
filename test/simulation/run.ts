// One run, from one seed: about ten games with faults, then a time without them, then the final checks.
import { DAY } from "../../engine/match/clock.ts";
import { noteSiteTime } from "../../web/data/api/site-time.ts";
import { startSite } from "./aws/site.ts";
import { Claims } from "./checks/claims.ts";
import { Commands } from "./checks/commands.ts";
import { checkNotOverdue, HEALING_MS, workDueIn } from "./checks/background-work.ts";
import { Logs } from "./checks/logs.ts";
import { checkRatings, checkRow, checkViews } from "./checks/views.ts";
import { openClub } from "./people/club.ts";
import { countGames } from "./report.ts";
import { takeOverGlobals } from "./world/globals.ts";

/** In a game of six with a day for each turn, five flags may fall in turn, and as many in its rematch. */
const LONGEST_RUN_MS = 11 * DAY;

export async function simulate(world) {
  takeOverGlobals(world);
  // The client's idea of the site's time is all that could pass from one run to the next. This sets it back.
  noteSiteTime(0);
  const run = { world, visitors: [], commands: new Commands(world), claims: new Claims(world) };
  run.logs = new Logs(run);
  run.site = startSite(world, (table, before, after) => {
    if (table === "Events") run.logs.written(before, after);
    if (table === "Views") checkRow(world, before, after);
  });

  let isOpening = true;
  openClub(run).then(() => (isOpening = false));
  await passUntilQuiet(run, () => isOpening);

  // Whoever left early comes back, sends what they had not sent, and must end on the whole log too.
  const behind = () => run.visitors.filter(({ page, unsent }) => !page.check.isComplete || unsent.size > 0);
  while (!world.failure && behind().length > 0) {
    for (const visitor of behind()) Object.assign(visitor, { plan: undefined }).open(0);
    await passUntilQuiet(run, () => false);
  }

  if (!world.failure) checkRatings(run);
  if (!world.failure) await checkViews(run);
  countGames(run);
}

async function passUntilQuiet({ world, logs, visitors }, isOpening) {
  const isBusy = () =>
    isOpening() ||
    visitors.some(({ isPresent }) => isPresent) ||
    logs.games.some(({ match }) => workDueIn(match));
  const isOver = () => world.failure || world.now >= LONGEST_RUN_MS;
  // It is quiet once a whole period has passed with nothing to do at its start or at its end.
  for (let quietPeriods = 0; quietPeriods < 2 && !isOver(); quietPeriods = isBusy() ? 0 : quietPeriods + 1) {
    await world.scheduler.pass(HEALING_MS);
    for (const log of logs.games) checkNotOverdue(world, log);
  }
  if (isBusy()) world.fail("catching up", "The run never came to rest.");
}
