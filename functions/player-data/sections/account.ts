import { listDevices } from "../../players/devices.ts";
import { listPasskeys } from "../../players/passkeys/list.ts";
import { bearerToken } from "../../routing/request.ts";
import type { Section } from "../section.ts";

export const account: Section = {
  about: {
    en: "Your player: the name, when you first came, and what has been done to the account.",
    hu: "A játékosod: a neved, az első látogatásod ideje, és ami a fiókoddal történt.",
  },

  async read(_context, player) {
    const { id, name, createdAt, banned, recovery, erasures, erasedAt, signOuts, signedOut } = player;
    const item = {
      id,
      name: name ?? null,
      createdAt,
      lastRenamedAt: player.namedAt,
      moderator: player.moderator,
      mutedUntil: player.mutedUntil,
      banned: banned === true,
      hasRecoveryLink: recovery !== undefined,
      hidesOnline: player.hidesOnline,
      erasures,
      lastErasedAt: erasedAt,
      signOutsOfOtherDevices: signOuts,
      lastSignedOutOthersAt: signedOut?.at,
    };
    return { entries: [item] };
  },
};

export const devices: Section = {
  about: {
    en: "The devices that are signed in as you, newest first.",
    hu: "A nevedben bejelentkezett eszközök, a legújabbal kezdve.",
  },
  read: async ({ services, request }, player) => ({
    entries: await listDevices(services, player, bearerToken(request) ?? ""),
  }),
};

export const passkeys: Section = {
  about: {
    en: "Your passkeys, newest first. The site also holds the public key of each, which is left out here.",
    hu: "Az azonosítókulcsaid, a legújabbal kezdve. Az oldal mindegyiknek a nyilvános kulcsát is tárolja, de az itt nem szerepel.",
  },

  async read({ services, request }, player) {
    const credentials = await services.passkeys.find(player.id, player.passkeys ?? []);
    const entries = listPasskeys(player, request).map((passkey) => {
      const { counter, transports } = credentials.find(({ id }) => id === passkey.id) ?? {};
      return { ...passkey, signatures: counter, transports };
    });
    return { entries };
  },
};
