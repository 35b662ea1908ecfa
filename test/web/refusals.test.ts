import { expect, test } from "vitest";
import { RULE_CODES } from "../../engine/hextri/legality.ts";
import { ERROR_CODES } from "../../engine/protocol/errors.ts";
import { explainRule } from "../../web/games/hextri/text/refusals.ts";
import { explain, messageFor } from "../../web/components/refusals.ts";

// Each game's table of words is typed by its rules' codes, so the compiler finds a rule that has none.
test("every refusal that the site can send has words of its own", () => {
  const codes = [...ERROR_CODES, ...RULE_CODES];
  const words = codes.map((code) => messageFor(code, { explainRule }));
  expect(codes.filter((_, index) => !words[index])).toEqual([]);
  expect(new Set(words).size).toBe(codes.length);
});

test("only a code of a newer release falls back on the site's message", () => {
  expect(explain({ code: "internal", message: "Oops" })).not.toContain("Oops");
  expect(explain({ code: "brand-new", message: "Not today." })).toBe("That was refused: Not today.");
});
