import { getWithOwnToken } from "../../data/session.ts";
import { pathOf } from "../../data/paths.ts";
import { navigate } from "../../ui/navigation.ts";
import { showToast } from "../../ui/toast.ts";
import { explain } from "../refusals.ts";

/** Opens the record of a game that was played at a table, as a study. */
export async function openTableRecord(championship: string, record: string): Promise<void> {
  const text = await getWithOwnToken<string>(`championships/${championship}/table-record?record=${record}`);
  if (!text.ok) return void showToast({ key: "table-record", text: () => explain(text.error) });
  navigate(pathOf("study"));
}
