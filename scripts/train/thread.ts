// The entry point of the threads that play the training games.
import { RECIPES } from "./recipes.ts";
import { playBatch, type Batch } from "./train.ts";

export default ({ game, batch }: { game: string; batch: Batch }): ReturnType<typeof playBatch> =>
  playBatch(RECIPES[game]!, batch);
