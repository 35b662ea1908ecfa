import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseSync } from "vite";
import { expect, test } from "vitest";

const WEB = fileURLToPath(new URL("../../web", import.meta.url));

/** The words that a template shows or speaks by itself. */
function wordsIn({ quasis }) {
  const markup = quasis.map(({ value }) => value.raw).join("0");
  const spoken = [...markup.matchAll(/\b(?:aria-label|aria-valuetext|title|placeholder|alt)="([^"]*)"/g)].map(
    (found) => found[1],
  );
  return [...markup.split(/<[^>]*>/), ...spoken]
    .filter((text) => /\p{Letter}/u.test(text))
    .map((text) => text.trim());
}

/** Text outside `msg`: words in a template, and any string that reads like a label or a sentence. */
function bareText(node) {
  if (typeof node !== "object" || node === null) return [];
  if (node.type === "CallExpression" && node.callee.name === "msg") return [];
  // These are for developers, and never shown.
  if (node.type === "ThrowStatement" || (node.type === "Property" && node.key.name === "message")) return [];
  // Its second argument is such a message too. The page shows the text for the refusal's code.
  if (node.type === "CallExpression" && node.callee.name === "refuse") return [];
  if (node.type === "Literal") return /^\p{Lu}\p{Ll}*[ ,][\p{Ll} ]/u.test(node.value) ? [node.value] : [];
  const own =
    node.type === "TaggedTemplateExpression" && /^(html|svg)$/.test(node.tag.name) ? wordsIn(node.quasi) : [];
  return [...own, ...Object.values(node).flatMap(bareText)];
}

const bareTextIn = (source) => bareText(parseSync("file.ts", source).program);

test("all of the client's text goes through @lit/localize", () => {
  const files = readdirSync(WEB, { recursive: true }).filter((name) => name.endsWith(".ts"));
  expect(files.length).toBeGreaterThan(20);
  expect(
    files.flatMap((name) =>
      bareTextIn(readFileSync(join(WEB, name), "utf8")).map((text) => `${name}: ${text}`),
    ),
  ).toEqual([]);
});

test("that check finds bare text in markup, in a label and in a string", () => {
  const source = 'html`<p title="Tip">Hello ${msg("Fine text")} ${ok ? "Your turn" : ""}</p>`';
  expect(bareTextIn(source)).toEqual(["Hello 0 0", "Tip", "Your turn"]);
});
