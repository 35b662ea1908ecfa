// What a host may choose, for both hosts. hexroom.example.toml explains each setting.
import { isDeepStrictEqual } from "node:util";
import proxyAddr from "proxy-addr";
import * as z from "zod/mini";
import type { Club } from "../engine/protocol/club.ts";
import { between, quote } from "../engine/protocol/parse.ts";
import { hasLength, isOneLine, isVisible } from "../engine/protocol/text.ts";

/** The periods for which CloudWatch can keep a log, up to a year. */
const LOG_DAYS = [1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365] as const;

const text = z.string("expected text in quotes").check(z.trim());
const line = (min: number, max: number): typeof text => text.check(isVisible, hasLength(min, max), isOneLine);
const lines = (max: number): typeof text =>
  text.check(
    z.overwrite((value) => value.replaceAll("\r\n", "\n")),
    isVisible,
    hasLength(1, max),
  );
const matching = (pattern: RegExp, expected: string): typeof text =>
  text.check(z.regex(pattern, `expected ${expected}`));
const flag = z.boolean("expected true or false, without quotes");

function explainUnknownKey(key: string, expected: readonly string[]): string {
  const sections = {
    club: ClubSettings,
    server: ServerSettings,
    limits: Limits,
    push: PushSettings,
    aws: AwsSettings,
  };
  const [home] = Object.entries(sections).find(([, { shape }]) => Object.hasOwn(shape, key)) ?? [];
  return home
    ? `${quote(key)} belongs under the line [${home}]`
    : `there is no setting ${quote(key)}; expected ${expected.join(", ")}`;
}

/** Strict, since a misspelt join code would otherwise leave the site open. */
function section<Shape extends z.core.$ZodLooseShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? explainUnknownKey(issue.keys[0] ?? "", Object.keys(shape))
        : undefined,
  });
}

const ClubSettings = section({
  name: z.optional(line(1, 40)),
  notice: z.optional(lines(500)),
  contact: z.optional(line(1, 200)),
  privacy: z.optional(lines(20_000)),
  joinCode: z.optional(line(6, 64)),
  lobbyChat: z.optional(flag),
});

/** A site is served from the root of its address, so an address is an origin. */
const SiteAddress = matching(
  /^https?:\/\/[^\s/?#@\\]+\/?$/i,
  "an address without a path, such as https://play.example.org",
).check(
  z.refine((address) => URL.canParse(address), "expected a valid address, such as https://play.example.org"),
  z.overwrite((address) => URL.parse(address)?.origin ?? address),
);

function isAddressRange(range: string): boolean {
  try {
    return Boolean(proxyAddr.compile(range));
  } catch {
    return false;
  }
}

const listOf = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniArray<Item> =>
  z.array(item, 'expected a list in square brackets, such as ["one", "two"]');

const MOVE_SETTINGS = {
  movedTo: z.optional(SiteAddress),
  movedFrom: z.optional(listOf(SiteAddress)),
};

const ServerSettings = section({
  url: z.optional(SiteAddress),
  trustedProxies: z.prefault(
    listOf(text.check(z.refine(isAddressRange, "expected an IP address or a range, such as 10.0.0.0/8"))),
    ["127.0.0.0/8", "::1"],
  ),
  // 2,000 games have 4,000 players, and some of those have a second tab.
  maxConnections: z.prefault(between(10, 1_000_000), 10_000),
  // A class of 40 behind one router, each with a browser's 6 connections and a few sockets.
  maxConnectionsPerAddress: z.prefault(between(1, 1_000_000), 500),
  ...MOVE_SETTINGS,
}).check(
  z.refine(
    ({ url, movedFrom = [] }) => url === undefined || !movedFrom.includes(url),
    "movedFrom lists the earlier addresses, so it must not hold url",
  ),
  z.refine(
    ({ url, movedTo }) => url === undefined || movedTo !== url,
    "movedTo is only for a site that another has replaced, so it must not be url",
  ),
);
export type ServerSettings = z.output<typeof ServerSettings>;

export const DEFAULT_SERVER: ServerSettings = ServerSettings.parse({});

const Limits = section({
  requestsPerSecond: z.prefault(between(1, 10_000), 50),
  requestBurst: z.prefault(between(1, 5000), 200),
  messagesPerSecond: z.prefault(between(1, 10_000), 200),
  // Above 1,000, since pushes may count, and below the 1,250 that an account gets in the smaller regions.
  messageBurst: z.prefault(between(1, 5000), 1200),
  // A whole club may sit behind one address on its first night.
  playersPerHour: z.prefault(between(1, 1_000_000), 100),
  gamesPerHour: z.prefault(between(1, 1_000_000), 60),
  offersPerMinute: z.prefault(between(1, 1_000_000), 10),
  chatPerMinute: z.prefault(between(1, 1_000_000), 20),
  // Lambda takes no less than 2, and a new account may run only 10 functions of all kinds at once.
  botsAtOnce: z.prefault(between(2, 1000), 2),
});
export type Limits = z.output<typeof Limits>;

export const DEFAULT_LIMITS: Limits = Limits.parse({});

const PushSettings = section({ extraOrigins: z.optional(listOf(SiteAddress)) });

const SHARED_AWS_SETTINGS = {
  notify: z.optional(z.email("expected an e-mail address")),
  monthlyBudget: z.optional(z.number("expected a number of US dollars, without quotes").check(z.gte(1))),
  logDays: z.prefault(z.literal(LOG_DAYS, `expected one of ${LOG_DAYS.join(", ")}`), 30),
  throwaway: z.prefault(flag, false),
};

const StackName = matching(/^[a-z][a-z\d-]{0,31}$/i, "a letter, then up to 31 letters, digits and hyphens");
const Region = matching(/^[a-z]{2,4}(-[a-z]+)+-\d+$/, "a region's code, such as eu-central-1");

const AwsSettings = section({
  stack: z.prefault(StackName, "Hexroom"),
  region: z.optional(Region),
  domain: z.optional(
    matching(
      /^([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]+$/i,
      "a name alone, such as play.example.org",
    ).check(z.toLowerCase()),
  ),
  certificate: z.optional(
    matching(
      /^arn:aws:acm:us-east-1:\d{12}:certificate\/[\w-]+$/,
      "the ARN of a certificate in us-east-1, the only region from which CloudFront takes one",
    ),
  ),
  ...SHARED_AWS_SETTINGS,
}).check(
  z.refine(
    ({ domain, certificate }) => (domain === undefined) === (certificate === undefined),
    "set both domain and certificate, or neither",
  ),
);

/** The settings file. `limits` stays absent if the file has none, since loopback then applies none. */
export const Settings = section({
  club: z.prefault(ClubSettings, {}),
  server: z.prefault(ServerSettings, {}),
  limits: z.optional(Limits),
  push: z.prefault(PushSettings, {}),
  aws: z.prefault(AwsSettings, {}),
});
export type Settings = z.output<typeof Settings>;

/** The settings that the construct takes. Its stack, region and certificate are chosen by the app. */
export const SiteSettings = section({
  club: z.prefault(ClubSettings, {}),
  limits: z.prefault(Limits, {}),
  push: z.prefault(PushSettings, {}),
  ...MOVE_SETTINGS,
  ...SHARED_AWS_SETTINGS,
});
export type SiteSettings = z.output<typeof SiteSettings>;

/** What anyone may know of a club's settings. */
export function publicClub(
  { name, notice, contact, privacy, joinCode, lobbyChat }: Settings["club"],
  { url, movedTo, movedFrom }: Pick<Club, "url" | "movedTo" | "movedFrom">,
): Club {
  const needsJoinCode = joinCode !== undefined;
  return { name, notice, contact, privacy, needsJoinCode, lobbyChat, url, movedTo, movedFrom };
}

export const areDefault = (settings: Settings): boolean => isDeepStrictEqual(settings, Settings.parse({}));
