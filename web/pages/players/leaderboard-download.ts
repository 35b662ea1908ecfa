import { msg } from "@lit/localize";
import { customElement, property } from "lit/decorators.js";
import { tagOf, type Leaderboard } from "../../../engine/protocol/players.ts";
import { ok, type Result } from "../../../engine/result.ts";
import { LongDownload } from "../../components/long-download.ts";
import { fetchPages } from "../../data/api/pages.ts";
import type { Get } from "../../data/api/resumable-reader.ts";
import { download } from "../../table/share/download.ts";
import { language } from "../../ui/locale.ts";
import { ranksOf, type Leader } from "./leaders.ts";
import { resultLabels } from "./results.ts";

function tableOf(leaders: readonly Leader[]): (string | number | undefined)[][] {
  const header = [msg("Rank"), msg("Player"), msg("Tag"), msg("Rating"), msg("Games")];
  const ranks = ranksOf(leaders);
  const rows = leaders.map(({ id, name, rating, games, won, drawn, lost }, index) => {
    return [ranks[index], name, tagOf(id), rating, games, won, drawn, lost];
  });
  return [[...header, ...Object.values(resultLabels())], ...rows];
}

/** A player who has moved down between two pages comes twice. The first of the two keeps the list in order. */
function withoutRepeats(leaders: readonly Leader[]): Leader[] {
  const seen = new Set<string>();
  return leaders.filter(({ id }) => !seen.has(id) && seen.add(id));
}

/** Saves all pages of a leaderboard as one CSV file. */
@customElement("leaderboard-download")
export class LeaderboardDownload extends LongDownload {
  /** The kind of game, such as "tantrix". */
  @property() game = "";

  protected readonly label = (): string => msg("Download as CSV");

  protected async save(get: Get): Promise<Result<() => string>> {
    const [pages, { csvFile }] = await Promise.all([
      fetchPages(get<Leaderboard>, `leaderboards/${this.game}`),
      import("../../data/csv.ts"),
    ]);
    if (!pages.ok) return pages;
    const leaders = withoutRepeats(pages.value.flatMap(({ players }) => players));
    download(
      csvFile(tableOf(leaders), language()),
      ["hexroom", this.game, new Date().toISOString().slice(0, 10)],
      "csv",
    );
    return ok(() => msg("The file is in your downloads."));
  }
}
