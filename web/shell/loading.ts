import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import type { Result } from "../../engine/result.ts";
import { UNREACHABLE } from "../net/site-api.ts";
import { club } from "../sources/club.ts";
import { site } from "../sources/site.ts";
import "./members-only.ts";
import { problem } from "./refusals.ts";

/** Something that a page has asked the site for, or what stands in its place. Its styles are in styles/room.css. */
export function whenLoaded<Value>(
  answer: Result<Value> | undefined,
  retry: () => unknown,
  show: (value: Value) => unknown,
  notFound?: unknown,
): unknown {
  if (!answer) return html`<p class="loading soft" role="status">${msg("Loading…")}</p>`;
  if (answer.ok) return show(answer.value);
  if (notFound && answer.error.code === "not-found") return notFound;
  if (answer.error.code === "unauthenticated" && club().needsJoinCode)
    return html`<members-only></members-only>`;
  // Being offline is nobody's mistake, so it is no alert.
  const isOffline = answer.error === UNREACHABLE && site.reach.isLost;
  return html`<div class="stack failed">
    ${isOffline ? html`<p class="soft" role="status">${msg("This needs a connection.")}</p>` : problem(answer.error)}<button
      class="button"
      @click=${retry}
    >
      ${msg("Try again")}
    </button>
  </div>`;
}

/** In place of a whole page whose link names nothing. */
export const missing = (heading: string): TemplateResult =>
  html`<h1>${heading}</h1>
    ${empty(msg("Check that the link is whole."))}`;

export const empty = (text: unknown): TemplateResult => html`<p class="empty">${text}</p>`;
