// The details of a championship that can be changed at any time.
import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import type { ChampionshipPage } from "../../../../engine/protocol/cards.ts";
import { ok, type Result } from "../../../../engine/result.ts";
import { siteTime } from "../../../data/api/site-time.ts";
import { checkField } from "../../../ui/fields.ts";
import {
  localTimeText,
  paragraphsField,
  timeField,
  typedParagraphs,
  typedText,
  typedTime,
} from "./fields.ts";

export type Details = Pick<ChampionshipPage, "description" | "startsAt" | "listed">;

export function detailsFields({ description, startsAt, listed }: Details = {}): TemplateResult {
  const readers = msg("Whoever can see the championship can read it, and earlier versions stay in its log.");
  const listing = msg("Otherwise only those who have its link find it.");
  return html`${paragraphsField(msg("Description"), "description", readers, description)}
  ${timeField(msg("Planned start"), "starts-at", startsAt)}
  ${checkField("listed", msg("Show it in the public list"), listing, { checked: listed })}`;
}

/** A planned start that has not been touched stays as it was, even if it has passed. */
export function typedDetails(form: HTMLFormElement, initial: Details = {}): Result<Details> {
  const description = typedParagraphs(form, "description");
  if (!description.ok) return description;
  const isSameStart = typedText(form, "starts-at") === localTimeText(initial.startsAt);
  const startsAt = isSameStart ? ok(initial.startsAt) : typedTime(form, "starts-at", siteTime());
  if (!startsAt.ok) return startsAt;
  return ok({
    description: description.value,
    startsAt: startsAt.value,
    listed: new FormData(form).has("listed"),
  });
}
