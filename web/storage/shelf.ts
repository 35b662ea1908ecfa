// Valibot, and not zod as in the engine: every page reads storage, and it is a fifth of the size.
import * as v from "valibot";

const FORMAT_VERSION = 1;

/**
 * One kind of thing in the browser's storage. Each item has a key of its own, so that two tabs never
 * overwrite each other's lists, and an item that cannot be read is passed over and left as it is.
 */
export class Shelf<Item extends object> {
  readonly #prefix: string;
  readonly #schema: v.GenericSchema<unknown, Item>;
  /** What storage would not take, because it is full or blocked. It lasts as long as the tab. */
  readonly #unsaved = new Map<string, Item>();

  constructor(kind: string, schema: v.GenericSchema<unknown, Item>) {
    this.#prefix = `hexroom.${kind}.`;
    this.#schema = schema;
  }

  get(id: string): Item | undefined {
    return this.#unsaved.get(id) ?? attempt(() => this.#parse(localStorage.getItem(this.#prefix + id)));
  }

  all(): Item[] {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const ids = keys
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length));
    return [...new Set([...ids, ...this.#unsaved.keys()])].flatMap((id) => this.get(id) ?? []);
  }

  set(id: string, item: Item): void {
    try {
      localStorage.setItem(this.#prefix + id, JSON.stringify({ v: FORMAT_VERSION, ...item }));
      this.#unsaved.delete(id);
    } catch {
      this.#unsaved.set(id, item);
    }
  }

  /** Whether the item's latest state will outlast the tab. */
  isSaved(id: string): boolean {
    return !this.#unsaved.has(id);
  }

  remove(id: string): void {
    this.#unsaved.delete(id);
    attempt(() => localStorage.removeItem(this.#prefix + id));
  }

  /** Calls `changed` whenever another tab changes an item, until the signal aborts. */
  watch(changed: (id: string) => void, signal?: AbortSignal): void {
    const listener = ({ key }: StorageEvent): void => {
      if (key?.startsWith(this.#prefix)) changed(key.slice(this.#prefix.length));
    };
    // The tests of the client's logic have no window.
    globalThis.addEventListener?.("storage", listener, { signal });
  }

  #parse(text: string | null): Item | undefined {
    const json = JSON.parse(text ?? "null");
    return json?.v === FORMAT_VERSION ? v.parse(this.#schema, json) : undefined;
  }
}

/** An item may be unreadable, and even looking at `localStorage` throws where the user has blocked it. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
