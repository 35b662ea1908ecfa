import { msg, str } from "@lit/localize";
import { customElement, property } from "lit/decorators.js";
import type { ChampionshipRecords } from "../../../../engine/protocol/cards.ts";
import { ok, type Result } from "../../../../engine/result.ts";
import { LongDownload, type Progress } from "../../../components/long-download.ts";
import { fetchPages } from "../../../data/api/pages.ts";
import type { Get } from "../../../data/api/resumable-reader.ts";
import { downloadRecord } from "../../../table/share/download.ts";

/** Joins the pages of a championship's records into one file. */
@customElement("all-games-download")
export class AllGamesDownload extends LongDownload {
  /** Its id. */
  @property() championship = "";
  @property() name = "";

  protected readonly label = (): string => msg("Download all games");

  protected async save(get: Get, report: (progress: Progress) => void): Promise<Result<() => string>> {
    let done = 0;
    async function getAndReport(path: string): Promise<Result<ChampionshipRecords>> {
      const page = await get<ChampionshipRecords>(path);
      if (!page.ok) return page;
      done += page.value.records.length;
      const total = done + page.value.remaining;
      report({ text: () => msg(str`${done} of ${total}`), done: done / Math.max(1, total) });
      return page;
    }
    const pages = await fetchPages(getAndReport, `championships/${this.championship}/records`);
    if (!pages.ok) return pages;
    if (done === 0) return ok(() => msg("No game has a record yet."));
    downloadRecord(pages.value.flatMap(({ records }) => records).join(""), [this.name]);
    return ok(() => msg("The file is in your downloads."));
  }
}
