import { str } from "@lit/localize";
import { expect, test } from "vitest";
import { errorMessage } from "../../../engine/record/messages.ts";
import { parseRecord } from "../../../engine/record/parse.ts";

const { error } = parseRecord('[Game "hextri"] [Red "Ada"] [Blue "Bo"]\nL@H5=3');

test("an error's own message is English", () => {
  expect(error.message).toBe(
    'Line 2, move 1, "L@H5=3": Nothing is drawn or rolled after this move, so it takes no = and number.',
  );
});

test("a translator is given every text of an error, and what was typed is left as it is", () => {
  const shouting = {
    str,
    msg: (text) =>
      text.strings
        ? String.raw({ raw: text.strings.map((part) => part.toUpperCase()) }, ...text.values)
        : text.toUpperCase(),
    quote: (typed) => `«${typed}»`,
  };
  expect(errorMessage({ ...error, part: { move: 1, typed: "l@h5=3" } }, shouting)).toBe(
    "LINE 2, MOVE 1, «l@h5=3»: NOTHING IS DRAWN OR ROLLED AFTER THIS MOVE, SO IT TAKES NO = AND NUMBER.",
  );
});
