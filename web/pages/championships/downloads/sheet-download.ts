import { msg } from "@lit/localize";
import { customElement, property } from "lit/decorators.js";
import type { Sheet } from "../../../../engine/championship/constants.ts";
import { ok, type Result } from "../../../../engine/result.ts";
import { LongDownload } from "../../../components/long-download.ts";
import { queryOf } from "../../../data/api/query.ts";
import type { Get } from "../../../data/api/resumable-reader.ts";
import { download } from "../../../table/share/download.ts";
import { language } from "../../../ui/locale.ts";

/** Saves one of a championship's sheets. A plain link would send no token, which a site with a join code requires. */
@customElement("sheet-download")
export class SheetDownload extends LongDownload {
  /** Its id. */
  @property() championship = "";
  @property() sheet: Sheet = "standings";
  @property() locale = "en";
  @property() caption = "";
  /** What the file's name is made of. */
  @property({ attribute: false }) words: readonly string[] = [];

  protected readonly label = (): string => this.caption;

  protected async save(get: Get): Promise<Result<() => string>> {
    const { championship, sheet, locale, words } = this;
    const csv = await get<string>(
      `championships/${championship}/csv${queryOf({ sheet, locale, language: language() })}`,
    );
    if (!csv.ok) return csv;
    // Reading the answer has dropped its byte-order mark, without which Excel does not read UTF-8.
    download(new Blob(["\uFEFF", csv.value], { type: "text/csv;charset=utf-8" }), words, "csv");
    return ok(() => msg("The file is in your downloads."));
  }
}
