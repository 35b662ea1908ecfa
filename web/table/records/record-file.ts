import { msg } from "@lit/localize";
import { decodeRecord } from "../../../engine/record/decode.ts";
import { refused, type Result } from "../../../engine/result.ts";
import { localizedRefusal } from "../../components/refusals.ts";

/** The text of a file that was chosen, dropped or pasted. It reads only as much as shows that a file is too large. */
export async function readRecordFile(file: File, maxBytes: number): Promise<Result<string>> {
  const bytes = await file
    .slice(0, maxBytes + 1)
    .arrayBuffer()
    .catch(() => undefined);
  const unreadable = (): string => msg("This cannot be read. If it is a folder, choose a file in it.");
  return bytes ? decodeRecord(new Uint8Array(bytes), maxBytes) : refused(localizedRefusal(unreadable));
}
