import { pathOf } from "../../data/paths.ts";
import { packRecord } from "../../data/record-link.ts";
import { getWithOwnToken } from "../../data/session.ts";
import { navigate } from "../../ui/navigation.ts";
import { showToast } from "../../ui/toast.ts";
import { explain } from "../refusals.ts";

/** Opens the record of a game that was played at a table, as a study. Nothing is saved unless the reader edits it. */
export async function openTableRecord(championship: string, record: string): Promise<void> {
  const { pathname } = location;
  const text = await getWithOwnToken<string>(`championships/${championship}/table-record?record=${record}`);
  if (!text.ok) return void showToast({ key: "table-record", text: () => explain(text.error) });
  const link = pathOf("study") + (await packRecord(text.value));
  // The reader may have left meanwhile, or tapped twice.
  if (location.pathname === pathname) navigate(link);
}
