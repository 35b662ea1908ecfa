import { msg } from "@lit/localize";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { until } from "lit/directives/until.js";
import { SearchX } from "lucide";
import { parseRecord } from "../../../engine/record/parse.ts";
import type { Refusal } from "../../../engine/result.ts";
import type { NoticeContent } from "../../components/page-frame/plain-page.ts";
import { recordPath } from "../../data/paths.ts";
import { studies } from "../../data/storage/studies.ts";
import { loadAllKits, loadKit } from "../../games/kits.ts";
import { holdsRecord, unpacked } from "../../table/records/packed.ts";
import type { Subject } from "./kept-record.ts";
import "./studies-page.ts";
import "./study-table.ts";

const UNREADABLE = html`<plain-page notice="unreadable"></plain-page>`;

const noStudy = (): NoticeContent => [
  SearchX,
  msg("There is no study here"),
  msg("This address opens only in the browser that keeps the study. To send one, use its Share button."),
];

const list = async (refusal?: Refusal, text?: string): Promise<TemplateResult> =>
  html`<plain-page
    ><studies-page .kits=${await loadAllKits()} .refusal=${refusal} .given=${text}></studies-page
  ></plain-page>`;

async function table(path: string, text: string): Promise<TemplateResult> {
  const base = parseRecord(text);
  if (!base.ok) return list(base.error, text);
  const kit = await loadKit(base.value.rules.game);
  if (!kit) return UNREADABLE;
  const subject: Subject = { path, base: base.value, hasLog: false };
  return html`<study-table .kit=${kit} .studyKit=${await kit.studyKit()} .subject=${subject}></study-table>`;
}

/** Nothing of a link is kept until it is changed. From then on the same link opens the changed study. */
async function fromLink(): Promise<TemplateResult> {
  const text = await unpacked(location.hash);
  if (!text.ok) return list(text.error);
  return table(recordPath(bytesToHex(sha256(utf8ToBytes(text.value))).slice(0, 16)), text.value);
}

/** A study that this browser keeps, one that the link holds, or else the page from which studies are opened. */
@customElement("study-page")
export class StudyPage extends LitElement {
  @property() kept: string | undefined;

  override render(): unknown {
    return until(
      this.#page().catch(() => UNREADABLE),
      html`<plain-page notice="loading"></plain-page>`,
    );
  }

  async #page(): Promise<TemplateResult> {
    if (this.kept === undefined) return holdsRecord(location.hash) ? fromLink() : list();
    const saved = studies.get(recordPath(this.kept));
    return saved ? table(saved.path, saved.text) : html`<plain-page .notice=${noStudy}></plain-page>`;
  }
}
