import { expect, test } from "vitest";
import { startSite } from "../support/site.ts";

const NAMES = {
  Bjørn: ["bjorn", "BJØRN", "bjø"],
  Łucja: ["lucja", "łu"],
  Đuro: ["duro", "đuro"],
  Işık: ["isik", "IŞIK", "İşık"],
  Οδυσσέας: ["odysseas", "οδυσσεας", "ΟΔΥΣ", "ΟΔΥΣΣΈΑΣ"],
  "D’Arcy": ["d'arcy", "d’arcy", "darcy", "arcy"],
  "Anna-Mária Kovács": ["maria", "anna maria", "anna-mária", "kovacs", "mária kov"],
  "Jean  van der Berg de la Tour": ["jean van", "tour"],
  Straße: ["strasse"],
  "Ő\u0301rs": ["ors"],
  Жанна: ["жан", "zhanna"],
  李小龙: ["李", "li"],
  "?!": ["?"],
};

test("a name is found as people type it, and only that name is", async () => {
  const { api, settled } = await startSite();
  await api.players(...Object.keys(NAMES));
  await settled();
  for (const [name, queries] of Object.entries(NAMES)) {
    for (const query of queries) {
      const { players } = await api.get(`players?name=${encodeURIComponent(query)}`);
      expect([query, players.map((player) => player.name)]).toEqual([query, [name]]);
    }
  }
});

test("no word of an earlier name is kept", async () => {
  const { api, settled, services } = await startSite();
  const player = await api.player([..."abcdefghijklmnop"].join(" "));
  await settled();
  expect((await api.get("players?name=p")).players).toHaveLength(1);
  await api.as(player, "PUT", "me/name", { name: "Zed" });
  await settled();
  expect(await services.views.list("names", {})).toMatchObject([{ rank: `zed ${player.id}` }]);
});
