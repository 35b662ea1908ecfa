import { LitElement } from "lit";
import { customElement, property } from "lit/decorators.js";
import { ok, type Result } from "../../../../engine/result.ts";

export interface AttachedRecord {
  /** What the command `correct` takes. */
  readonly fields: { readonly record: string; readonly isRecordReversed: boolean };
  /** In the order of the fixture's `players`. */
  readonly points: readonly number[];
}

/** Takes the record of a game that was played at a table. It fires `record-change` with an `AttachedRecord`, if it has one. */
@customElement("table-record-field")
export class TableRecordField extends LitElement {
  @property({ attribute: false }) championship: unknown;
  @property({ attribute: false }) fixture: unknown;

  get value(): Result<AttachedRecord | undefined> {
    return ok(undefined);
  }
}
