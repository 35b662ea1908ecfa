import { localized, msg } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { clubParagraphs } from "../../components/club-text.ts";
import { setTitle } from "../../ui/title.ts";
import { club } from "../../data/club.ts";
import { pathOf } from "../../data/paths.ts";
import { heading, list } from "../../games/rulebook/parts.ts";
import styles from "../../games/rulebook/rulebook.css?inline";
import { sheets } from "../../ui/styles/sheets.ts";

/** The club's own text, then what the software stores on any site and in the browser. */
@customElement("privacy-page")
@localized()
export class PrivacyPage extends LitElement {
  static override styles = sheets(styles);

  override updated(): void {
    setTitle(msg("Privacy"));
  }

  override render(): TemplateResult {
    const { privacy } = club();
    return html`<article class="stack">
      <h1>${msg("Privacy")}</h1>
      ${privacy ? html`<section class="stack">${clubParagraphs(privacy)}</section>` : nothing}
      <section class="stack">
        ${heading(msg("What this site stores"))}
        ${list(
          msg("The name that you choose, and when you first came. Anyone can search for it."),
          msg(
            "Every move of your online games, with its time. Anyone can watch a game and find it in the archive, unless it is private. Then it takes the link.",
          ),
          msg(
            "For about two hours, when you last had a page open. While you look at the home page, Play, Watch or one of your games, others see your name and ratings under Online now, and whether you are playing. You can hide from that list there.",
          ),
          msg("Your ratings, and the championships that you open or enter."),
          msg(
            "Your results in a championship, and when you said that you were ready for a game. If you finish in the first three, your profile links to it, even if it is not in the public list.",
          ),
          msg(
            "The times that you propose or accept for a pairing. Your opponent and the organisers see them, and everyone sees the agreed time. A pairing's chat is as private as a game's.",
          ),
          msg(
            "What you do and write as an organiser or a deputy, or give as a reason for withdrawing. Whoever can see the championship can read it. It is kept for good, and erasing does not remove it.",
          ),
          msg(
            "What you write in a game's chat. As a player, only the game's players can read it on the site, and the moderators while a player's report of that game is open. As a spectator, whoever can see the game can.",
          ),
          msg(
            "What you write in the lobby's chat, if it has one. Anyone who can see the lobby can read it for a day, and it is deleted after about a week.",
          ),
          msg(
            "Whom you follow and whom you block. No other player sees these lists. Erasing deletes your follows and keeps your blocks.",
          ),
          msg(
            "Your reports, until they are closed or you erase your data. Moderators read them with your name. The reported player is not told.",
          ),
          msg(
            "What moderators have done to your account, and why. This is kept for good, without names. Moderators can see the name of a banned player.",
          ),
          msg(
            "Your private notes on a game, and how far you have read its chat. The site shows them to nobody else.",
          ),
          msg(
            "For each of your devices, the name of its browser and system, and when it signed in. The site shows these only to you.",
          ),
          msg(
            "For each passkey that you add, its public key, the browser and system that added it, and when it was added and last used. Your fingerprint, face or PIN never reaches the site.",
          ),
          msg(
            "For each device that gets notifications, its address at the push service of its browser's maker, its language, and the kinds that you want. That service passes them on, and cannot read them.",
          ),
          msg(
            "A scrambled form of your network address, for a few days at most, to limit how many new players and sign-ins come from it.",
          ),
        )}
        <p>
          ${msg(html`You can download all that the site holds about you, and erase your name, your chat, your notes and the names of your devices, on <a href=${pathOf("account")}>your account page</a>.`)}
          ${msg("That does not reach the copies of your games that browsers have kept or people have downloaded.")}
        </p>
      </section>
      <section class="stack">
        ${heading(msg("What your browser keeps"))}
        ${list(
          msg("The key to your seats, your list of games, and moves that are still to be sent."),
          msg("Games played on this device, your studies and reviews, and boards that you drew."),
          msg("Moves that you have tried in a game of days, and notes that the site does not have yet."),
          msg("Your progress in lessons and puzzles, whom you have muted, and your settings."),
          msg(
            "For use offline, the site's own files and the games that you last opened. These include private games, with the players' names but without the chat.",
          ),
          msg("One cookie, which brings you back if the browser clears the rest."),
          msg(
            "If this site changes its address, your browser copies all this to the new one, and notes there what it has copied. The original stays until you clear the old address's data too.",
          ),
        )}
        <p>
          ${msg("Whoever uses this browser can see all of it. Clearing this site's data in the browser's settings removes it, so add a passkey or make a recovery link first if you want to come back.")}
        </p>
        <p>${msg("Nothing is loaded from other sites.")}</p>
      </section>
    </article>`;
  }
}
