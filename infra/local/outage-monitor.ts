// Notices the times at which this host took no moves. It was stopped, asleep or frozen, its clock jumped, or
// it could not write. Each game then records them: see engine/match/interruptions.ts.
import type { Outage } from "../../engine/match/interruptions.ts";
import type { Database } from "./sqlite/database.ts";

const TICK_MS = 250;
/** If two ticks are further apart than this, the time between them was an outage. */
const LONGEST_PAUSE_MS = 2000;

/**
 * After a crash, the outage counts from the last stored heartbeat. It is stored often only while a deadline
 * is near, so that an idle site leaves its disk alone.
 */
const HEARTBEAT_MS = { deadlineNear: 1000, otherwise: 60_000 };

/** Games record an outage within seconds, so old ones are not needed. */
const OUTAGES_KEPT = 100;
/** An outage this soon after another extends it, so that a crash loop does not push out the older ones. */
const MERGE_MS = 1000;

interface MonitorOptions {
  readonly database: Database;
  readonly now: () => number;
}

interface OutageListener {
  isDeadlineNear(): Promise<boolean>;
  /** Is told when an outage has ended, the one before this start included. */
  resumed(outage: Outage): void;
}

export class OutageMonitor {
  readonly #database: Database;
  readonly #now: () => number;
  #listener: OutageListener | undefined;
  #timers: NodeJS.Timeout[] = [];
  #outages: readonly Outage[];
  /** The last time at which the site is known to have taken moves. */
  #upAt: number;
  #storedUpAt: number;
  #isDown = true;

  constructor({ database, now }: MonitorOptions) {
    this.#database = database;
    this.#now = now;
    const stored = database.get<{ up_at: number; outages: string }>("SELECT up_at, outages FROM uptime");
    // A migrated or restored folder has no heartbeat. Each game's outage then counts from its last event.
    this.#upAt = this.#storedUpAt = stored?.up_at ?? 0;
    this.#outages = stored ? JSON.parse(stored.outages) : [];
  }

  /** Call this once the site takes moves. */
  start(listener: OutageListener): void {
    this.#listener = listener;
    this.#observe(this.#now());
    this.#timers = [
      setInterval(() => this.#observe(this.#now()), TICK_MS),
      setInterval(() => void this.#beat(listener).catch(() => {}), HEARTBEAT_MS.deadlineNear),
    ];
  }

  /** Call this before the site stops taking moves. */
  async stop(): Promise<void> {
    this.#observe(this.#now());
    this.#listener = undefined;
    for (const timer of this.#timers) clearInterval(timer);
    await this.#store();
  }

  /** It looks at the clock first, because after a freeze a command may run before the next tick does. */
  outagesAt(now: number): readonly Outage[] {
    this.#observe(now);
    return this.#isDown ? [...this.#outages, { from: this.#upAt, to: now }] : this.#outages;
  }

  #observe(now: number): void {
    const [listener, wasDown] = [this.#listener, this.#isDown];
    this.#isDown = !listener || this.#database.isFailing;
    if (!listener || this.#isDown) return;
    const outage = { from: this.#upAt, to: now };
    this.#upAt = now;
    if (!wasDown && Math.abs(outage.to - outage.from) <= LONGEST_PAUSE_MS) return;
    this.#outages = withOutage(this.#outages, outage);
    void this.#store();
    listener.resumed(outage);
  }

  async #beat(listener: OutageListener): Promise<void> {
    const isOld = this.#upAt - this.#storedUpAt >= HEARTBEAT_MS.otherwise;
    if ((isOld || (await listener.isDeadlineNear())) && this.#listener) await this.#store();
  }

  /** If this fails, the older heartbeat stays, and the next start finds a longer outage. The database logs the fault. */
  async #store(): Promise<void> {
    this.#storedUpAt = this.#upAt;
    const values = [this.#upAt, JSON.stringify(this.#outages)];
    const sql = "INSERT OR REPLACE INTO uptime VALUES (1, ?, ?)";
    await this.#database.write(() => this.#database.run(sql, ...values)).catch(() => {});
  }
}

function withOutage(outages: readonly Outage[], { from, to }: Outage): readonly Outage[] {
  // The clock was set back. Each game detects that from its last event's time. Outages now in the future are dropped.
  if (to < from) return outages.filter((earlier) => earlier.to <= to);
  const last = outages.at(-1);
  if (last && from - last.to < MERGE_MS) return [...outages.slice(0, -1), { from: last.from, to }];
  return [...outages, { from, to }].slice(-OUTAGES_KEPT);
}
