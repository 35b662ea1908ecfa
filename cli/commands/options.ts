// The flags that several kinds of command have.
import { Option } from "commander";
import { notBlank } from "../arguments.ts";

export const settingsOption = (): Option =>
  new Option("--settings <file>", "the settings file (default: hexroom.toml, if it is there)").argParser(
    notBlank,
  );

export const dataOption = (): Option =>
  new Option("--data <folder>", "where games and players are kept")
    .argParser(notBlank)
    .default("hexroom-data");
