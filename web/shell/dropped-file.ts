// A file that is dropped on any page is taken for a record, and opened on the page of studies.
import { navigate, pathOf } from "./routes.ts";

let waiting: File | undefined;

export function takeDroppedFiles(): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    waiting = event.dataTransfer?.files[0];
    if (!waiting) return;
    event.preventDefault();
    navigate(pathOf("study"));
  });
}

/** The file that was last dropped. It is given out only once. */
export function droppedFile(): File | undefined {
  const file = waiting;
  waiting = undefined;
  return file;
}
