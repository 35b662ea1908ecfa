import { msg } from "@lit/localize";
import { customElement } from "lit/decorators.js";
import { CloudOff } from "lucide";
import { site } from "../../data/site.ts";
import { reopenPage } from "../../ui/navigation.ts";
import { connectivityController } from "../connectivity-controller.ts";
import { PlainPage, type NoticeContent } from "./plain-page.ts";

const offline = (): NoticeContent => [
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
    this.addController(
      connectivityController(this, () => (this.notice ? reopenPage() : this.requestUpdate())),
    );
  }

  override willUpdate(): void {
    // A page that has had an answer keeps what it shows.
    this.notice =
      site.connectivity.isLost && site.connectivity.answeredAt < this.#openedAt ? offline : undefined;
  }

  /** The page keeps its own title. */
  override updated(): void {}
}
