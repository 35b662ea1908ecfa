import { expect, test } from "vitest";
import { withTightTemplates } from "../../scripts/tight-templates.ts";

test.each([
  ["a line break becomes one space", "html`<p>\n    é ${a}\n    ${b}\n  </p>`", "html`<p> é ${a} ${b} </p>`"],
  ["a tag's end needs none", "html`<a href=${a}\n    >é</a\n  >`", "html`<a href=${a}>é</a>`"],
  ["a slash does not join a value", "svg`<path d=${a}\n  />`", "svg`<path d=${a} />`"],
  [
    "a template in a template is found",
    "html`${a && html`<b>\n  x</b>`}\n y`",
    "html`${a && html`<b> x</b>`} y`",
  ],
  ["a translated text keeps its hash", "msg(html`a\n  <b>b</b>`)", "msg(html`a\n  <b>b</b>`)"],
  ["other templates stay", "[`a\n  b`, str`a\n  b`]", "[`a\n  b`, str`a\n  b`]"],
])("%s", (_, source, tight) => expect(withTightTemplates(source)).toBe(tight));
