import * as v from "valibot";
import { Shelf } from "./shelf.ts";

const lessons = new Shelf("lessons", v.object({ done: v.array(v.string()) }));

/** The ids of a game's lessons that have been finished in this browser. */
export const lessonsDone = (game: string): readonly string[] => lessons.get(game)?.done ?? [];

export const markLessonDone = (game: string, id: string): void =>
  lessons.set(game, { done: [...new Set([...lessonsDone(game), id])] });
