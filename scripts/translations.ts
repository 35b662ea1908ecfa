// Checks a language's XLIFF file against the texts in the source.
import type { Message, ProgramMessage } from "@lit/localize-tools/lib/messages.js";
import { relative } from "node:path";

const EXTRACT = "`npx lit-localize extract`";
const ENTITIES: Readonly<Record<string, string>> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };

/** A text with {0} for its first placeholder, and so on. */
const textOf = ({ contents }: Message): string =>
  contents.map((part) => (typeof part === "string" ? part : `{${part.index}}`)).join("");

/** Markup counts, but not what a value is called in the source, so renaming a variable costs no translation. */
const placeholdersIn = ({ contents }: Message): string =>
  contents
    .flatMap((part) =>
      typeof part === "string" ? [] : `{${part.index}} ${part.untranslatable.replace(/\$\{.*\}/s, "…")}`,
    )
    .toSorted()
    .join(", ");

/** By id, the English that each translation was made from. lit-localize itself reads only the targets. */
function sourcesIn(xliff: string): Map<string, string> {
  const units = xliff
    .replaceAll("\r\n", "\n")
    .matchAll(/<trans-unit[^>]* id="([^"]+)".*?<source>(.*?)<\/source>/gs);
  return new Map(
    [...units].map(([, id = "", source = ""]) => [
      id,
      source
        .replaceAll(/<x (?:"[^"]*"|[^">])*>/g, (placeholder) => `{${/\bid="(\d+)"/.exec(placeholder)?.[1]}}`)
        .replaceAll(/&(\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity),
    ]),
  );
}

function problemIn(text: Message, translation?: Message, source?: string): string | undefined {
  if (source === undefined) return `has no translation. Run ${EXTRACT}, then give it a <target>.`;
  if (!translation) return "has no translation. Give it a <target>.";
  if (source !== textOf(text))
    return `was ${JSON.stringify(source)} when it was translated. Correct its <target>, then run ${EXTRACT}.`;
  if (textOf(translation).trim() === "") return "has an empty translation. Fill in its <target>.";
  if (placeholdersIn(translation) !== placeholdersIn(text))
    return `has other placeholders in ${JSON.stringify(textOf(translation))}. Copy each <x/> of its <source> into its <target>, once.`;
  return undefined;
}

export interface Checked {
  readonly valid: Message[];
  /** Each names a text and says what to do. */
  readonly problems: string[];
}

export function checkTranslations(
  texts: readonly ProgramMessage[],
  translations: readonly Message[],
  xliff: string,
): Checked {
  const checked: Checked = { valid: [], problems: [] };
  const byId = new Map(translations.map((translation) => [translation.name, translation]));
  const sources = sourcesIn(xliff);
  for (const text of texts) {
    const translation = byId.get(text.name);
    const problem = problemIn(text, translation, sources.get(text.name));
    const where = `${relative(".", text.file.fileName)}, id ${text.name}`;
    if (problem) checked.problems.push(`${JSON.stringify(textOf(text))} (${where}) ${problem}`);
    else if (translation) checked.valid.push(translation);
    sources.delete(text.name);
  }
  for (const [id, source] of sources)
    checked.problems.push(`${JSON.stringify(source)} (id ${id}) is no longer in the source. Run ${EXTRACT}.`);
  return checked;
}
