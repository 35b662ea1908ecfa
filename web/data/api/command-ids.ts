import type { Result } from "../../../engine/result.ts";
import { newCommandId } from "../random.ts";
import { UNREACHABLE } from "./site-api.ts";

/**
 * Gives commands their ids. A command that got no answer keeps its id, so sending it again is safe. Once another
 * command has been sent, which may have undone it, it counts as a new one.
 */
export class CommandIds {
  #unanswered: { readonly json: string; readonly id: string } | undefined;

  async send<Value>(command: object, post: (id: string) => Promise<Result<Value>>): Promise<Result<Value>> {
    const json = JSON.stringify(command);
    const sent = this.#unanswered?.json === json ? this.#unanswered : { json, id: newCommandId() };
    this.#unanswered = sent;
    const answer = await post(sent.id);
    const isAnswered = answer.ok || answer.error !== UNREACHABLE;
    if (isAnswered && this.#unanswered === sent) this.#unanswered = undefined;
    return answer;
  }
}
