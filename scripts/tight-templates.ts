import { parseAst, Visitor, type Plugin } from "vite";

/** To a browser one space is as good as a line break with its indentation, and inside a tag's end none is. */
const tighten = (markup: string): string => markup.replace(/\s*\n\s*(>)?/g, (_, end) => end ?? " ");

/** The same code without the source's layout in its Lit templates. */
export function withTightTemplates(code: string): string {
  const pieces: { start: number; end: number }[] = [];
  const translated = new Set<unknown>();
  new Visitor({
    CallExpression({ callee, arguments: [text] }) {
      // A translation is found by a hash of its template.
      if (callee.type === "Identifier" && callee.name === "msg") translated.add(text);
    },
    TaggedTemplateExpression(node) {
      const isLit = node.tag.type === "Identifier" && ["html", "svg"].includes(node.tag.name);
      if (isLit && !translated.has(node)) pieces.push(...node.quasi.quasis);
    },
  }).visit(parseAst(code));
  return pieces
    .toSorted((a, b) => b.start - a.start)
    .reduce(
      (text, { start, end }) => text.slice(0, start) + tighten(text.slice(start, end)) + text.slice(end),
      code,
    );
}

export const tightTemplates = (): Plugin => ({
  name: "tight-templates",
  apply: "build",
  enforce: "post",
  transform: {
    filter: { id: /\.ts$/, code: /\b(html|svg)`/ },
    handler: (code) => ({ code: withTightTemplates(code), map: null }),
  },
});
