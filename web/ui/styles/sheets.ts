import { unsafeCSS, type CSSResult } from "lit";
import controls from "./controls.css?inline";

const shared = unsafeCSS(controls);

/** An element's styles: the site's controls, then its own style sheets. */
export const sheets = (...own: readonly string[]): CSSResult[] => [
  shared,
  ...own.map((css) => unsafeCSS(css)),
];
