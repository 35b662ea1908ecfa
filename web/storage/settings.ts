import * as v from "valibot";
import { Followers } from "../shell/followers.ts";
import { Shelf } from "./shelf.ts";

export const LANGUAGES = ["en", "hu"] as const;

// A value that this release does not know gives way to the default, and costs no other setting.
const flag = (usual: boolean) => v.fallback(v.boolean(), usual);
const choice = <const Value extends string>(usual: Value, ...others: Value[]) =>
  v.fallback(v.picklist([usual, ...others]), usual);

const SCHEMA = v.object({
  language: choice("browser", ...LANGUAGES),
  theme: choice("system", "light", "dark"),
  motion: choice("system", "reduced", "full"),
  /** How strongly each of Tantrix's colours is marked with a pattern of its own. */
  patterns: choice("fine", "bold", "none"),
  sound: flag(true),
  /** A browser notification when a game waits for this player and its tab is not in view. */
  notify: flag(false),
  /** Which moves wait for a confirmation: Tantrix's tiles, every move, or only a tile with several rotations to choose from. */
  confirm: choice("tiles", "all", "none"),
  /** A forced move is made at once if it is the only legal one. */
  autoForced: flag(false),
  /** Picking something up lights the places where it may go. */
  lightTargets: flag(true),
  /** A tile lands in a legal rotation, and turning it steps through the legal ones. */
  legalRotations: flag(true),
  /** Shortcuts of one letter or digit work off the board too. Dictation would set them off by mistake. */
  letterKeys: flag(true),
  /** A recovery link is offered after a game, until there is one or this is switched off. */
  offerRecovery: flag(true),
});
export type Settings = v.InferOutput<typeof SCHEMA>;

const ID = "all";
/** It holds only what has been chosen. */
const shelf = new Shelf("settings", v.record(v.string(), v.unknown()));
const listeners = new Set<() => unknown>();
const followers = new Followers();
const stored = (): Settings => v.parse(SCHEMA, shelf.get(ID) ?? {});
let current = stored();

function reload(): void {
  current = stored();
  for (const changed of listeners) changed();
  followers.update();
}
shelf.watch(reload);

export const settings = (): Settings => current;

export function changeSettings(change: Partial<Settings>): void {
  shelf.set(ID, { ...shelf.get(ID), ...change });
  reload();
}

/** For as long as the document lives. */
export const onSettingsChange = (changed: () => unknown): void => void listeners.add(changed);

/** Makes an element render again whenever a setting changes. */
export const followSettings = followers.follow;
