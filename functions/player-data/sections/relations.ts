import { readRelationLists } from "../../stores/relation-store.ts";
import type { Section } from "../section.ts";

const readerOf =
  (list: "following" | "blocking"): Section["read"] =>
  async ({ services }, player) => ({
    entries: (await readRelationLists(services.relations, player))[list].map((id) => ({ player: id })),
  });

export const following: Section = {
  about: {
    en: "The players whom you follow. Who follows you is private to those players, and is left out.",
    hu: "A játékosok, akiket követsz. Hogy téged ki követ, az az ő magánügyük, ezért nem szerepel.",
  },
  read: readerOf("following"),
};

export const blocking: Section = {
  about: {
    en: "The players whom you block. Who blocks you is private to those players, and is left out.",
    hu: "A játékosok, akiket letiltottál. Hogy téged ki tiltott le, az az ő magánügyük, ezért nem szerepel.",
  },
  read: readerOf("blocking"),
};
