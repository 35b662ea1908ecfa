// Playwright drives only its own builds of Firefox and WebKit. For the system's browsers, these classes offer the
// part of Playwright's `Page` and `Locator` that engines.test.ts uses, so that `Screen` works there too.
import { expect } from "vitest";

/** In the page: the elements that a locator's steps lead to. Like Playwright, it looks into shadow roots. */
function findAll(steps) {
  const descendants = (parent) =>
    [...parent.children, ...(parent.shadowRoot?.children ?? [])].flatMap((child) => [
      child,
      ...descendants(child),
    ]);
  const nameOf = (element) =>
    (element.ariaLabel ?? (element.labels?.[0] ?? element).textContent).replaceAll(/\s+/g, " ").trim();
  const fits = (element, { css, name, isVisible, disabled }) =>
    element.matches(css) &&
    (!name || new RegExp(name.source, name.flags).test(nameOf(element))) &&
    (!isVisible || element.getClientRects().length > 0) &&
    (disabled === undefined || element.matches(":disabled, [aria-disabled=true]") === disabled);
  let found = [document];
  for (const step of steps) {
    found = step.isFirst
      ? found.slice(0, 1)
      : [...new Set(found.flatMap(descendants))].filter((element) => fits(element, step));
  }
  return found;
}

const ELEMENTS_OF_ROLE = { button: "button", link: "a[href]", dialog: "dialog", textbox: "input, textarea" };

function patternOf(name, exact) {
  if (name instanceof RegExp) return { source: name.source, flags: name.flags };
  const source = name.replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  return exact ? { source: `^${source}$`, flags: "" } : { source, flags: "i" };
}

class Locator {
  constructor(page, steps) {
    Object.assign(this, { page, steps });
  }

  #then(...steps) {
    return new Locator(this.page, [...this.steps, ...steps]);
  }

  /** In "a b", b may be in a shadow root of a. A list of selectors is matched as it is. */
  locator(selector) {
    const parts = /[,>+~"]/.test(selector) ? [selector] : selector.split(" ");
    return this.#then(...parts.map((css) => ({ css })));
  }

  getByRole(role, { name, exact, disabled } = {}) {
    const css = [ELEMENTS_OF_ROLE[role] ?? `input[type=${role}]`, `[role=${role}]`].join();
    return this.#then({ css, name: name && patternOf(name, exact), isVisible: true, disabled });
  }

  first() {
    return this.#then({ isFirst: true });
  }

  evaluateAll(script, argument) {
    return this.page.evaluate(`([steps, argument]) => (${script})((${findAll})(steps), argument)`, [
      this.steps,
      argument,
    ]);
  }

  count() {
    return this.evaluateAll((all) => all.length);
  }

  /** Until there is exactly one. */
  async waitFor() {
    await expect.poll(() => this.count(), { message: JSON.stringify(this.steps) }).toBe(1);
  }

  async evaluate(script, argument) {
    await this.waitFor();
    return this.evaluateAll(`([element], argument) => (${script})(element, argument)`, argument);
  }

  getAttribute(name) {
    return this.evaluate((element, attribute) => element.getAttribute(attribute), name);
  }

  boundingBox() {
    return this.evaluate((element) => element.getBoundingClientRect().toJSON());
  }

  /** Waits until the element is enabled and has stopped moving. */
  async click() {
    const isReady = async (element) => {
      element.scrollIntoView({ block: "nearest" });
      const place = () => JSON.stringify(element.getBoundingClientRect());
      const before = place();
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return place() === before && !element.matches(":disabled, [aria-disabled=true]");
    };
    await expect.poll(() => this.evaluate(isReady)).toBe(true);
    const { x, y, width, height } = await this.boundingBox();
    await this.page.mouse.click(x + width / 2, y + height / 2);
  }
}

export class PageAdapter {
  #driver;
  #document = new Locator(this, []);

  /** The driver has `goto`, `reload`, `mouse` and `keyboard` as in Puppeteer, and an `evaluate` that takes an expression. */
  constructor(driver) {
    this.#driver = driver;
    this.mouse = driver.mouse;
  }

  keyboard = {
    /** A key's name, or several that are held together, as in "Control+v". */
    press: async (chord) => {
      const keys = chord
        .replace("ControlOrMeta", process.platform === "darwin" ? "Meta" : "Control")
        .split("+");
      for (const key of keys) await this.#driver.keyboard.down(key);
      for (const key of keys.toReversed()) await this.#driver.keyboard.up(key);
    },
  };

  goto = (url) => this.#driver.goto(url);
  reload = () => this.#driver.reload();
  evaluate = (script, argument) => this.#driver.evaluate(`(${script})(${JSON.stringify(argument)})`);
  locator = (selector) => this.#document.locator(selector);
  getByRole = (role, options) => this.#document.getByRole(role, options);
}
