import { itemAt } from "../lists.ts";
import { ok, type Result } from "../result.ts";
import type { Position, Rules } from "../rules.ts";
import { keyOf, perform, type Act } from "./acts.ts";
import { stepAfter, treeFrom, type Step, type Tree } from "./tree.ts";

/**
 * Builds a move tree in place, to avoid copying it for each act. An act that is already there is not added
 * again.
 */
export class GrowingTree {
  readonly #rules: Rules;
  /** Indexed by id. */
  readonly #steps: Step[];
  readonly #known = new Map<string, number>();

  constructor(rules: Rules, start: Position) {
    this.#rules = rules;
    this.#steps = [...treeFrom(start)];
  }

  get size(): number {
    return this.#steps.length;
  }

  get tree(): Tree {
    return [...this.#steps];
  }

  step(id: number): Step {
    return itemAt(this.#steps, id);
  }

  /**
   * Returns the id of the node that the act leads to. The act is checked for legality unless its position is
   * given.
   */
  add(parent: number, act: Act, known?: Position): Result<number> {
    const key = `${parent} ${keyOf(act)}`;
    const id = this.#known.get(key) ?? this.size;
    if (id < this.size) return ok(id);
    const position = known ? ok(known) : perform(this.#rules, this.step(parent).position, act);
    if (!position.ok) return position;
    this.#steps.push(stepAfter(this.step(parent), id, act, position.value));
    this.#known.set(key, id);
    return ok(id);
  }

  /** Appends to a node's comment. */
  comment(id: number, text: string): void {
    const step = this.step(id);
    if (text) this.#steps[id] = { ...step, comment: step.comment ? `${step.comment}\n${text}` : text };
  }

  /** Merges in a tree with the same start. Returns a map from its nodes' ids to their ids here. */
  graft(tree: Tree): ReadonlyMap<number | undefined, number> {
    const ids = new Map<number | undefined, number>();
    for (const { id, parent, act, position, comment } of tree) {
      const added = act ? this.add(ids.get(parent) ?? 0, act, position) : ok(0);
      if (!added.ok) throw new Error(added.error.message);
      ids.set(id, added.value);
      this.comment(added.value, comment);
    }
    return ids;
  }
}
