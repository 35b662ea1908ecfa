import { msg } from "@lit/localize";
import { customElement } from "lit/decorators.js";
import { CloudOff } from "lucide";
import { followReach } from "../offline/reach-controller.ts";
import { site } from "../sources/site.ts";
import { PlainPage, type NoticeWords } from "./plain-page.ts";
import { reopenPage } from "./routes.ts";

const offline = (): NoticeWords => [
  CloudOff,
  msg("This page needs a connection"),
  msg(
    "It will open as soon as the connection is back. The computer, lessons, puzzles and the games that you have opened work without it.",
  ),
];

/** The frame of a page that has nothing to show but what the site tells it. */
@customElement("online-page")
export class OnlinePage extends PlainPage {
  readonly #openedAt = performance.now();

  constructor() {
    super();
    this.addController(followReach(this, () => (this.notice ? reopenPage() : this.requestUpdate())));
  }

  override willUpdate(): void {
    // A page that has had an answer keeps what it shows.
    this.notice = site.reach.isLost && site.reach.answeredAt < this.#openedAt ? offline : undefined;
  }

  /** The page keeps its own title. */
  override updated(): void {}
}
