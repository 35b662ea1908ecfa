import type { ReportCount } from "../../engine/protocol/moderation.ts";
import { me } from "./me.ts";
import { site } from "./site.ts";
import { Subscribers } from "./subscribers.ts";

/** How many reports wait for the moderators. Nobody else's page asks. */
class OpenReports {
  count = 0;
  readonly changes = new Subscribers();
  #requests = 0;

  async refresh(): Promise<void> {
    const request = (this.#requests += 1);
    if (!me.account?.moderator) return;
    const answer = await site.get<ReportCount>("moderation/report-count", me.guest?.token);
    if (!answer.ok && answer.error.code === "not-moderator") return me.refreshAccount();
    if (!answer.ok || request !== this.#requests) return;
    this.count = answer.value.count;
    this.changes.notify();
  }
}

export const openReports = new OpenReports();
