import type { ReactiveControllerHost } from "lit";
import type { ModerationResult, Report, Reports } from "../../../engine/protocol/moderation.ts";
import { ok, type Refusal, type Result } from "../../../engine/result.ts";
import { withCursor } from "../../data/api/pages.ts";
import { commandsSent, getAsModerator } from "../../data/moderation.ts";
import { openReports } from "../../data/open-reports.ts";
import { pollWhileAttended } from "../../data/poll.ts";
import { whileConnected } from "../../ui/while-connected.ts";

const REFRESH_MS = 60_000;

/** Whether this tab has closed a report, or has found it gone. */
export type Closed = "here" | "elsewhere";

const getPage = (cursor?: string): Promise<Result<Reports>> => getAsModerator(withCursor("reports", cursor));

/** The queue's pages, until one has a report that is older than `at`. */
async function fetchDownTo(at: number): Promise<Result<Reports>> {
  const reports: Report[] = [];
  let cursor: string | undefined;
  do {
    const page = await getPage(cursor);
    if (!page.ok) return page;
    reports.push(...page.value.reports);
    ({ cursor } = page.value);
  } while (cursor && (reports.at(-1)?.at ?? Infinity) >= at);
  return ok({ reports, cursor });
}

/**
 * The open reports, kept up to date without moving any under the moderator's finger. One that is closed keeps its
 * place, and new ones wait until they are asked for.
 */
export class QueueController {
  /** Newest first. There is no list until the site has answered. */
  shown: readonly Report[] | undefined;
  arrived: readonly Report[] = [];
  readonly closed = new Map<string, Closed>();
  /** Why the latest request has failed. */
  failure: Refusal | undefined;
  readonly #host: ReactiveControllerHost;
  /** Older reports that have been fetched and not shown, and the cursor of those beyond them. */
  #older: Reports = { reports: [] };
  #requests = 0;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(
      whileConnected((signal) => {
        void this.refresh();
        commandsSent.subscribe((results) => this.#afterCommands(results), signal);
        pollWhileAttended(() => this.refresh(), REFRESH_MS, signal);
      }),
    );
  }

  get hasOlder(): boolean {
    return this.#older.reports.length > 0 || this.#older.cursor !== undefined;
  }

  /** The shown reports that are still open. */
  get open(): Report[] {
    return (this.shown ?? []).filter(({ id }) => !this.closed.has(id));
  }

  refresh(): Promise<void> {
    const oldest = this.shown?.at(-1)?.at;
    if (oldest === undefined) return this.#load(getPage(), (page) => this.#append(page));
    return this.#load(fetchDownTo(oldest), ({ reports, cursor }) => {
      const fresh = new Map(reports.map((report) => [report.id, report]));
      for (const { id } of this.open) if (!fresh.has(id)) this.closed.set(id, "elsewhere");
      const unseen = this.#unseen(reports);
      this.shown = this.shown?.map((report) => fresh.get(report.id) ?? report);
      this.arrived = unseen.filter(({ at }) => at >= oldest);
      this.#older = { reports: unseen.filter(({ at }) => at < oldest), cursor };
    });
  }

  /** Those that were closed make room for them. */
  showArrived(): void {
    this.shown = [...this.arrived, ...this.open].toSorted((a, b) => b.at - a.at);
    this.arrived = [];
    this.#host.requestUpdate();
  }

  showOlder(): Promise<void> {
    const { reports, cursor } = this.#older;
    return this.#load(reports.length > 0 ? ok(this.#older) : getPage(cursor), (page) => this.#append(page));
  }

  #append({ reports, cursor }: Reports): void {
    this.shown = [...(this.shown ?? []), ...this.#unseen(reports)];
    this.#older = { reports: [], cursor };
  }

  #unseen(reports: readonly Report[]): Report[] {
    return reports.filter(
      ({ id }) => !this.closed.has(id) && !this.shown?.some((report) => report.id === id),
    );
  }

  /** Uses a request's answer, unless a later request has been made. */
  async #load(
    request: Result<Reports> | Promise<Result<Reports>>,
    use: (page: Reports) => void,
  ): Promise<void> {
    const number = (this.#requests += 1);
    const answer = await request;
    if (number !== this.#requests) return;
    this.failure = answer.ok ? undefined : answer.error;
    if (answer.ok) use(answer.value);
    this.#host.requestUpdate();
    // The count in the page's frame must agree with the queue.
    if (answer.ok && openReports.count !== this.open.length + this.arrived.length) void openReports.refresh();
  }

  #afterCommands(results: readonly ModerationResult[]): void {
    for (const { events, player } of results) {
      for (const event of events) if (event.type === "report-closed") this.closed.set(event.report, "here");
      this.shown = this.shown?.map((report) =>
        report.player === player.id ? { ...report, reported: player } : report,
      );
    }
    this.#host.requestUpdate();
    void this.refresh();
  }
}
