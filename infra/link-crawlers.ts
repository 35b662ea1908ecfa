// Which requests get a link preview in place of the client. Both hosts go by this file.

/**
 * The programs that fetch a link for a chat app, by their `User-Agent`. A person in an app's own browser has the
 * app's name there too, as in `Viber/22` or `[LinkedInApp]`, so a bare name counts only at the start.
 */
const CRAWLERS = [
  // Signal uses this name too.
  "^WhatsApp",
  // Messenger and Instagram. iMessage, LINE and KakaoTalk use this name too.
  "facebookexternalhit",
  "Facebot",
  "Twitterbot",
  "TelegramBot",
  "Discordbot",
  "Slackbot",
  "^Viber",
  "ViberBot",
  // Skype and Teams.
  "SkypeUriPreview",
  "MicrosoftPreview",
  "LinkedInBot",
  // Google's Messages and Chat.
  "GoogleMessages",
  "Google-PageRenderer",
  // Matrix.
  "^Synapse",
  "matrix-media-repo",
  // Mastodon and its relatives.
  "(^|\\()Mastodon/",
  "^Pleroma",
  "^Akkoma",
  "SummalyBot",
  "Bluesky Cardyb",
  "Mattermost-Bot",
  "ZulipURLPreview",
  "Snap URL Preview",
  "redditbot",
  "Pinterestbot",
  "vkShare",
  "Iframely",
  "Embedly",
];

export const LINK_CRAWLER = new RegExp(CRAWLERS.join("|"), "i");

/** Each page that has a preview, and the path of its route. The client, too, allows punctuation after an id. */
export const PREVIEWED_PAGES: readonly { readonly page: RegExp; readonly route: string }[] = [
  { page: /^\/$/, route: "/api/previews/site" },
  { page: /^\/game\/([\w-]{1,64})(\/study)?[/.,;:!)]*$/, route: "/api/previews/games/$1" },
  { page: /^\/championship\/([\w-]{1,64})[/.,;:!)]*$/, route: "/api/previews/championships/$1" },
  { page: /^\/pairing\/([\w-]{1,64})[/.,;:!)]*$/, route: "/api/previews/pairings/$1" },
];

/** The path that answers a link crawler's request for this one, if it has a preview. */
export function previewPathOf(path: string): string | undefined {
  const found = PREVIEWED_PAGES.find(({ page }) => page.test(path));
  return found && path.replace(found.page, found.route);
}
