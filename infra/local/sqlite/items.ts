// What the conditions and updates of the `Tables` port mean, for an item that has been read.
import type { AttributeTest, Condition, Item, Update } from "../../../functions/ports/tables.ts";

function passes(item: Item, test: AttributeTest): boolean {
  const value = item[test.attribute];
  switch (test.is) {
    case "missing":
      return value === undefined;
    case "present":
      return value !== undefined;
    case "equal":
      return value === test.value;
    case "below":
      return typeof value === "number" && value < test.value;
    case "at-most":
      return typeof value === "number" && value <= test.value;
  }
}

export const meetsCondition = (item: Item, condition: Condition | undefined): boolean =>
  condition?.some((test) => passes(item, test)) ?? true;

export const applyUpdate = (item: Item, { set, increment }: Update): Item => ({
  ...item,
  ...set,
  ...(increment && { [increment]: Number(item[increment] ?? 0) + 1 }),
});
