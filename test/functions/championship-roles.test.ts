import { expect, test } from "vitest";
import { Championship } from "../support/championship.ts";
import { startSite } from "../support/site.ts";

// Here the organiser has not entered. "remove" withdraws someone else.
const APPENDING = {
  open: { organiser: ["enter", "remove", "start"], entrant: ["withdraw"], stranger: ["enter"] },
  playing: { organiser: ["remove", "forfeit"], entrant: ["withdraw"] },
  over: {},
};

test.each(Object.keys(APPENDING))(
  "while a championship is %s, only the allowed commands append",
  async (stage) => {
    const { api } = await startSite();
    const [organiser, entrant, other, stranger] = await api.players(
      "Organiser",
      "Entrant",
      "Other",
      "Stranger",
    );
    async function prepared() {
      const cup = await Championship.open(api, [organiser, entrant, other], { entered: [entrant, other] });
      const [game] = stage === "open" ? [] : await cup.start();
      const forfeit = { type: "forfeit", game: game?.id ?? "none", losers: [other.id] };
      if (stage === "over") await cup.send(organiser, forfeit);
      const remove = { type: "withdraw", player: other.id };
      return { cup, commands: { remove, forfeit } };
    }

    const appending = {};
    let { cup, commands } = await prepared();
    for (const [role, sender] of Object.entries({ organiser, entrant, stranger, anonymous: {} })) {
      for (const type of ["enter", "withdraw", "remove", "start", "forfeit"]) {
        const before = await cup.page();
        expect(before.stage).toBe(stage);
        const { status } = await cup.send(sender, commands[type] ?? { type });
        expect((await cup.page()).seq > before.seq).toBe(status === 200);
        if (status !== 200) continue;
        (appending[role] ??= []).push(type);
        ({ cup, commands } = await prepared());
      }
    }
    expect(appending).toEqual(APPENDING[stage]);
  },
);
