// Fake time. All that happens is a task in one agenda, and tasks run one at a time, so a run is deterministic.

/** A function instance, a browser's tab, or AWS itself. One affects another only by giving it a task. */
export class Process {
  isDead = false;
  /** How far its wall clock is ahead. */
  skew = 0;
  /** The tasks that have come due while it is frozen. */
  #held;
  #scheduler;

  constructor(scheduler, name) {
    this.#scheduler = scheduler;
    this.name = name;
  }

  after(ms, work) {
    return this.#scheduler.add(this, ms, work);
  }

  /** It stops where it is. None of its timers fires, and none of its calls returns. */
  kill() {
    this.isDead = true;
  }

  /** As Lambda does between two calls, and a phone in its sleep. */
  freeze() {
    this.#held ??= [];
  }

  thaw() {
    const held = this.#held ?? [];
    this.#held = undefined;
    for (const task of held) this.after(0, () => task.work?.());
  }

  run(task) {
    if (this.#held) this.#held.push(task);
    else task.work();
  }
}

const isBefore = (a, b) => a.at < b.at || (a.at === b.at && a.number < b.number);

/** Node gets to its next tick only when no promise can go any further. */
const promisesSettled = () => new Promise((resolve) => process.nextTick(resolve));

export class Scheduler {
  /** Milliseconds since the run began. */
  now = 0;
  /** Whose task is running. The timers and requests that code makes meanwhile belong to it. */
  current;
  isStopped = false;
  /** A binary heap, the earliest on top. */
  #agenda = [];
  #added = 0;

  /** To cancel the task that this returns, take away its `work`. */
  add(owner, ms, work) {
    const task = { at: this.now + Math.max(0, Math.ceil(ms)), number: this.#added++, owner, work };
    const agenda = this.#agenda;
    let place = agenda.length;
    for (; place > 0 && isBefore(task, agenda[(place - 1) >> 1]); place = (place - 1) >> 1) {
      agenda[place] = agenda[(place - 1) >> 1];
    }
    return (agenda[place] = task);
  }

  /** Runs whatever is due in the next `ms`, jumping from each task to the next. */
  async pass(ms) {
    const until = this.now + ms;
    await promisesSettled();
    while (this.#agenda[0]?.at <= until && !this.isStopped) {
      const task = this.#takeFirst();
      if (!task.work || task.owner.isDead) continue;
      this.now = task.at;
      this.current = task.owner;
      task.owner.run(task);
      await promisesSettled();
    }
    if (!this.isStopped) this.now = until;
  }

  #takeFirst() {
    const agenda = this.#agenda;
    const [first, last] = [agenda[0], agenda.pop()];
    let place = 0;
    for (let child = 1; child < agenda.length; child = 2 * place + 1) {
      if (child + 1 < agenda.length && isBefore(agenda[child + 1], agenda[child])) child += 1;
      if (isBefore(last, agenda[child])) break;
      agenda[place] = agenda[child];
      place = child;
    }
    if (agenda.length > 0) agenda[place] = last;
    return first;
  }
}
