import { expect, test } from "vitest";
import { linked } from "../../web/components/club-text.ts";
import { hasNamesake } from "../../web/components/players/namesakes.ts";

const lookAlike = (one, other) => hasNamesake({ id: "a", name: one }, [{ id: "b", name: other }]);

test.each([
  ["Ada", "\u0410da"],
  ["Ada", "\u0391d\u0430"],
  ["Ada Lee", "Ada  Lee"],
  ["Ada Lee", "Ada\u00a0Lee"],
  ["Ada", "A\u200bda\u2800"],
  ["Ada", "ＡＤＡ"],
  ["Ada", "𝐀𝐝𝐚"],
  ["Ádám", "adam"],
  ["Bill", "BiII"],
  ["Bob", "B0b"],
  ["Coco", "\u0421\u043e\u0441\u043e"],
  ["Hex", "\u0397\u0435\u0445"],
  ["Max", "\u041c\u0430\u0445"],
  ["Pip", "\u0420\u0456\u0440"],
  ["Jess", "\u0408e\u0455\u0455"],
  ["Kay", "\u041aa\u0443"],
  ["Борис", "борис"],
  ["Οδυσσέας", "ΟΔΥΣΣΕΑΣ"],
  ["D'Arcy", "D’Arcy"],
  ["Ann-Li", "Ann–Li"],
])("%s and %s are namesakes", (one, other) => {
  expect([lookAlike(one, other), lookAlike(other, one)]).toEqual([true, true]);
});

test.each([
  ["Ada", "Adam"],
  ["Ada", "Ida"],
  ["Guest 123", "Guest 124"],
  ["李小龙", "王小明"],
  ["Борис", "Мария"],
])("%s and %s are not", (one, other) => {
  expect(lookAlike(one, other)).toBe(false);
});

test.each([
  ["See https://club.example/rules.", "https://club.example/rules"],
  ["(see https://club.example/rules)", "https://club.example/rules"],
  ["Read https://en.wikipedia.org/wiki/Hex_(board_game).", "https://en.wikipedia.org/wiki/Hex_(board_game)"],
  ["„https://club.example/a”, mondta", "https://club.example/a"],
  ["“https://club.example/a”", "https://club.example/a"],
  ["«https://club.example/a»", "https://club.example/a"],
  ["'https://club.example/a'", "https://club.example/a"],
  ["[https://club.example/a]", "https://club.example/a"],
  ["At https://club.example/a… or not", "https://club.example/a"],
  ["见 https://club.example/a。", "https://club.example/a"],
  ["https://club.example/szabályzat?x=1&y=2!", "https://club.example/szabályzat?x=1&y=2"],
  ["Ask info@tantrix.club, please", "mailto:info@tantrix.club"],
  ["At http://192.168.1.5:8080/lobby.", "http://192.168.1.5:8080/lobby"],
  ["https://club.example/files/", "https://club.example/files/"],
  ["Write to anna.kis+club@example.org.", "mailto:anna.kis+club@example.org"],
  ["javascript:alert(1) file:///etc/passwd or notes.md", undefined],
])("in %s the link is %s, and no character is lost", (text, href) => {
  const parts = linked(text);
  expect(parts.flatMap((part) => part.values?.[0] ?? [])).toEqual(href ? [href] : []);
  expect(parts.map((part) => part.values?.[1] ?? part).join("")).toBe(text);
});
