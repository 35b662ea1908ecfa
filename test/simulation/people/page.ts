import { deadlineOf } from "../../../engine/match/deadline.ts";
import { belongsTo } from "../../../engine/match/state.ts";
import { LiveLog } from "../../../web/data/socket/live-log.ts";
import { SiteApi } from "../../../web/data/api/site-api.ts";
import { siteTime } from "../../../web/data/api/site-time.ts";
import { newCommandId } from "../../../web/data/random.ts";
import { paceOf } from "../../../web/data/game-sources/pace.ts";
import { PageCheck } from "../checks/pages.ts";
import { Network, ORIGIN } from "./network.ts";

/** One load of a game's page: the real `LiveLog`, driven as `OnlineGame` drives it, with nothing drawn. */
export class Page {
  /** What the page shows, once it has loaded. */
  match;
  /** A game that is long over gets no socket. Its real page hears of a rematch through the player's own games. */
  isFollowing = true;
  /** The site has last said that the player to move has been gone for long enough. */
  canClaim = false;
  #flag;

  /** `unsent` stands for the browser's storage, and outlives the page. Call this from a task of `tab`. */
  constructor(run, tab, { game, person, unsent }, changed) {
    Object.assign(this, { run, tab, game, person, unsent, changed });
    this.network = new Network(run.world, run.site, tab);
    this.check = new PageCheck(run, game, tab.name);
    this.log = new LiveLog(new SiteApi(ORIGIN), game, {
      changed: () => this.#refresh(),
      pinged: (absence, now) => {
        run.claims.pinged(game, person.id, now);
        this.canClaim = now >= absence?.claimableAt;
        if (this.canClaim) this.changed(false);
      },
      settled: (command, refusal) => {
        unsent.delete(command.id);
        run.commands.answered(command, refusal);
      },
    });
  }

  send(fields) {
    const command = { id: newCommandId(), after: this.match.seq, ...fields };
    this.run.commands.sent(this.game, this.person.id, command);
    this.unsent.set(command.id, command);
    this.log.send({ command, token: this.person.token });
  }

  /** With no `goodbye`, it is as if the browser had crashed. */
  close(goodbye) {
    if (goodbye) this.log.close();
    this.tab.kill();
  }

  #refresh() {
    const { feed, unsettled } = this.log;
    const { id, token } = this.person;
    if (!this.check.shows(feed) || feed.state !== "loaded") return;
    const before = this.match;
    // These have just been found to be the log's own events, so their fold is at hand.
    const match = this.check.log.matches[feed.seq - 1];
    this.match = match;
    if (!before) for (const command of this.unsent.values()) this.#sendAgain(command);

    const pace = paceOf(match, id, unsettled.length > 0);
    this.isFollowing = pace !== undefined;
    this.log.follow(pace && { token: belongsTo(match, id) ? token : undefined, pace });
    if (match !== before && belongsTo(match, id)) {
      clearTimeout(this.#flag);
      const deadline = deadlineOf(match);
      if (deadline) this.#flag = setTimeout(() => this.log.ping(), deadline.at - siteTime());
    }
    this.changed(match !== before);
  }

  #sendAgain(command) {
    this.run.world.count("Consequences", "command sent again after a reload");
    this.log.send({ command, token: this.person.token, isRepeat: true });
  }
}
