// Bugs to plant in the real code, to show that each check can fail. `wrong` takes the place of `right` in the bundle.

export const BUGS = {
  "push-before-store": {
    caughtBy: "prefix",
    file: "functions/game/submit.ts",
    right: "triedToAppend = true;",
    wrong: "triedToAppend = true; await push(services, { log, events, isNews: true });",
  },
  "apply-across-a-gap": {
    caughtBy: "prefix",
    file: "web/net/event-feed.ts",
    right: "event.seq === this.seq + 1",
    wrong: "event.seq > this.seq",
  },
  "forget-command-ids": {
    caughtBy: "commands",
    file: "functions/game/game-log.ts",
    right: "return this.#answers.get(`${player} ${command}`);",
    wrong: "return undefined;",
  },
  "refuse-without-hindsight": {
    caughtBy: "commands",
    file: "functions/game/hindsight.ts",
    right: "if (!then.ok) return then;",
    wrong: "",
  },
  "append-without-condition": {
    caughtBy: "log",
    file: "functions/stores/conditions.ts",
    right: '"attribute_not_exists(#key)"',
    wrong: "undefined",
  },
  "view-without-condition": {
    caughtBy: "views",
    file: "functions/stores/view-store.ts",
    right: "attribute_not_exists(seq) OR",
    wrong: "attribute_not_exists(seq) OR attribute_exists(seq) OR",
  },
  "swallow-a-failed-view": {
    caughtBy: "views",
    file: "functions/follow-ups/game.ts",
    right: "rowsDue(log, match, before));",
    wrong: "rowsDue(log, match, before)).catch(() => {});",
  },
  "heartbeat-ignores-seq": {
    caughtBy: "catching up",
    file: "web/net/live-log.ts",
    right: "this.feed.expect(message.seq);",
    wrong: "",
  },
  "sweep-forgets-bots": {
    caughtBy: "duties",
    file: "functions/views/game-rows.ts",
    right: "botTaskOf(match) ?? (deadline && isLive(created))",
    wrong: "deadline && isLive(created)",
  },
  "retry-without-looking": {
    caughtBy: "ratings",
    file: "functions/follow-ups/ratings.ts",
    right: "await services.events.append(log, { events: [result] });",
    wrong:
      "for (let { seq } = result; !(await services.events.append(log, { events: [{ ...result, seq }] })); ) seq++;",
  },
};
