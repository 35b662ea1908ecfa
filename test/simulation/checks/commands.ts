// Every accepted command is in the log exactly once, no refused one is, and each gets an answer.

/** What people have sent to games, what their pages were told, and what was stored. */
export class Commands {
  #world;
  #byId = new Map();

  constructor(world) {
    this.#world = world;
  }

  sent(game, player, command) {
    this.#byId.set(command.id, { game, player, command, sentAt: this.#world.now });
  }

  answered(command, refusal) {
    const entry = this.#byId.get(command.id);
    entry.answer = refusal ? `refused as ${refusal.code}` : "accepted";
    this.#world.count("Commands", entry.answer);
    if (refusal && entry.seq) this.#fail(entry, `was ${entry.answer}, but is event ${entry.seq}`);
    if (!refusal && !entry.seq) this.#fail(entry, "was accepted, but is not in the log");
  }

  /** Returns the command behind a commit, if a person sent it. */
  stored(log, { player, command: id, seq }) {
    const entry = this.#byId.get(id);
    if (entry?.game !== log.id || entry.player !== player) return undefined;
    if (entry.seq) this.#fail(entry, `is both event ${entry.seq} and event ${seq}`);
    else if (entry.answer) this.#fail(entry, `was ${entry.answer}, and then became event ${seq}`);
    entry.seq = seq;
    return entry.command;
  }

  /** None of these commands, which have no answer, may be as old as `ms`. */
  areAnswered(unsent, ms) {
    for (const entry of [...unsent.keys()].map((id) => this.#byId.get(id))) {
      if (this.#world.now - entry.sentAt >= ms) this.#fail(entry, "never got an answer");
    }
  }

  #fail({ game, command }, problem) {
    this.#world.fail("commands", `In ${game}, ${JSON.stringify(command)} ${problem}.`);
  }
}
