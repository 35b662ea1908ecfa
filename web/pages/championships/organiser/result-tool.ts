import { msg } from "@lit/localize";
import { html, nothing, type ReactiveControllerHost } from "lit";
import type { Rules } from "../../../../engine/rules.ts";
import type { FollowedChampionship } from "../../../data/championships/followed-championship.ts";
import "../table-record/table-record-field.ts";
import type { AttachedRecord, TableRecordField } from "../table-record/table-record-field.ts";
import { entrantName } from "./fixture-text.ts";
import type { FixtureTool } from "./fixture-tool.ts";
import { sendCorrection } from "./later-rounds-dialog.ts";
import { reasonField, withReason } from "./reason-field.ts";
import { OutcomeFields, ScoreFields } from "./result-fields.ts";

/** Enters the result of a game that was played at a table, or corrects a result. */
export function resultTool(
  host: ReactiveControllerHost,
  championship: FollowedChampionship,
  { tournamentPoints }: Rules,
): FixtureTool {
  const fields = tournamentPoints ? new ScoreFields(host, tournamentPoints) : new OutcomeFields(host);
  let recordPoints: string | undefined;
  /** An edit of the record that leaves its points as they were must not undo points that were typed since. */
  function fillIn({ detail }: CustomEvent<AttachedRecord | undefined>): void {
    if (!detail || String(detail.points) === recordPoints) return;
    recordPoints = String(detail.points);
    fields.fillIn(detail.points);
  }
  return {
    changesResult: true,
    name: () => msg("Result"),
    action: ({ result }) => (result ? msg("Correct the result") : msg("Enter the result")),
    done: () => msg("The result has been saved."),
    fields: (fixture) =>
      html`${fields.render(fixture.players.map((player) => entrantName(championship.page, player)))}
        ${reasonField({ name: "result-reason", defaultValue: fixture.result ? "" : msg("Played at a table.") })}
        ${fixture.result && championship.page.terms.rated ? html`<p class="soft">${msg("A correction does not change ratings.")}</p>` : nothing}
        <details>
          <summary>${msg("Add the game's record")}</summary>
          <table-record-field
            .championship=${championship}
            .fixture=${fixture}
            @record-change=${fillIn}
          ></table-record-field>
        </details>`,
    async send(form, { game }) {
      const record = form.querySelector<TableRecordField>("table-record-field")?.value;
      if (record && !record.ok) return record;
      const result = fields.typedResult(form);
      if (!result.ok) return result;
      const correction = { type: "correct", game, ...result.value, ...record?.value?.fields } as const;
      const command = withReason(form, correction, "result-reason");
      return command.ok ? sendCorrection(championship, command.value) : command;
    },
  };
}
