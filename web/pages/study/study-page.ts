import { msg } from "@lit/localize";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { until } from "lit/directives/until.js";
import { Link, SearchX } from "lucide";
import { parseRecord } from "../../../engine/record/parse.ts";
import { ok } from "../../../engine/result.ts";
import type { NoticeContent } from "../../components/page-frame/plain-page.ts";
import { studyPath } from "../../data/paths.ts";
import { studies } from "../../data/storage/studies.ts";
import { loadAllKits } from "../../games/kits.ts";
import { holdsRecord, unpackRecord } from "../../data/record-link.ts";
import { navigate } from "../../ui/navigation.ts";
import { showToast } from "../../ui/toast.ts";
import type { RecordInput } from "./record-form.ts";
import "./studies-page.ts";
import { studyTable, UNREADABLE } from "./study-table.ts";

const noStudy = (): NoticeContent => [
  SearchX,
  msg("There is no study here"),
  msg("This address opens only in the browser that keeps the study. To send one, use its Share button."),
];

const listPage = async (failed?: RecordInput): Promise<TemplateResult> =>
  html`<plain-page><studies-page .kits=${await loadAllKits()} .failed=${failed}></studies-page></plain-page>`;

async function linkPage(): Promise<unknown> {
  const text = await unpackRecord(location.hash);
  const record = text.ok ? parseRecord(text.value) : text;
  if (!text.ok || !record.ok) return listPage({ name: () => msg("Link"), text });
  // The path of the first edited copy follows from the record, so that the link can find that copy.
  const path = studyPath(bytesToHex(sha256(utf8ToBytes(text.value))).slice(0, 16));
  if (studies.get(path)) {
    showToast({
      key: "link",
      icon: Link,
      text: () => msg("This is the study as it was sent. You also have an edited copy."),
      action: [() => msg("Open your copy"), () => navigate(path)],
    });
  }
  return studyTable({ kind: "link", path, record: record.value });
}

async function savedPage(path: string): Promise<unknown> {
  const saved = studies.get(path);
  if (!saved) return html`<plain-page .notice=${noStudy}></plain-page>`;
  const record = parseRecord(saved.text);
  if (!record.ok) return listPage({ name: () => msg("Saved study"), text: ok(saved.text) });
  return studyTable({ kind: "saved", path, record: record.value });
}

/** A saved study, the study in a link, or else the list of studies. */
@customElement("study-page")
export class StudyPage extends LitElement {
  /** The id of a saved study. */
  @property() studyId: string | undefined;

  override render(): unknown {
    const unsavedPage = holdsRecord(location.hash) ? linkPage : listPage;
    const page = this.studyId === undefined ? unsavedPage() : savedPage(studyPath(this.studyId));
    return until(
      page.catch(() => UNREADABLE),
      html`<plain-page notice="loading"></plain-page>`,
    );
  }
}
