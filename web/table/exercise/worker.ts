// Judges answers in a worker, since that takes a search.
import { expose } from "comlink";
import { refute } from "../../../engine/tactics/judge.ts";

expose(refute);
