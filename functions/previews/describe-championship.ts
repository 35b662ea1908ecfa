// What a preview says about a championship or one of its pairings. It says nothing that their pages do not show to all.
import { takesEntries } from "../../engine/championship/entries.ts";
import { outcomeOf, totalsOf } from "../../engine/championship/formats/knockout.ts";
import { groupLetters } from "../../engine/championship/group-letters.ts";
import { capacityOf, knockoutRounds, type Phase } from "../../engine/championship/phases.ts";
import { lastRoundOf } from "../../engine/championship/progress.ts";
import { publicNameOf } from "../../engine/championship/public-texts.ts";
import { championsOf } from "../../engine/championship/standings.ts";
import {
  findPairing,
  fixturesOf,
  phaseAt,
  stageOf,
  type Championship,
  type Fixture,
} from "../../engine/championship/state.ts";
import { itemAt } from "../../engine/lists.ts";
import type { Language } from "../../engine/protocol/languages.ts";
import { championshipNameIn, gameTitleIn, personNameIn } from "../games/localised-names.ts";
import type { NameLookup } from "../players/names.ts";
import { CHAMPIONSHIP_TEXTS } from "./championship-texts.ts";
import { facts, termsText, winnersText, type Description } from "./describe.ts";
import { TEXTS } from "./texts.ts";

const titleOf = (state: Championship, language: Language): string =>
  championshipNameIn(language, publicNameOf(state));

const kindOf = ({ opened }: Championship, language: Language): string =>
  CHAMPIONSHIP_TEXTS[language].championshipOf(gameTitleIn(language, opened.terms.game));

function formatText(phases: readonly Phase[], language: Language): string {
  const texts = CHAMPIONSHIP_TEXTS[language];
  const names = phases.map((phase) => {
    if (phase.format === "swiss") return texts.swiss(phase.rounds);
    if (phase.format === "knockout") return texts.knockout;
    return phase.groupSize === undefined ? texts.roundRobin : texts.groups;
  });
  const text = names.join(texts.followedBy);
  return text.charAt(0).toLocaleUpperCase(language) + text.slice(1);
}

/** The rounds of a round-robin only suggest an order, so they have no name here. */
function roundText(state: Championship, phase: number, round: number, language: Language): string[] {
  const [texts, terms] = [CHAMPIONSHIP_TEXTS[language], phaseAt(state, phase)];
  if (terms.format === "swiss") return [texts.swissRound(round, terms.rounds)];
  if (terms.format !== "knockout") return [];
  const players = 2 ** (knockoutRounds(itemAt(state.startedPhases, phase).seeds.length) - round + 1);
  return [texts.lastRounds[players] ?? texts.roundOf(players)];
}

/** A crawler has no time zone. */
const timeText = (time: number, language: Language): string =>
  `${new Date(time).toLocaleString(language === "en" ? "en-GB" : language, { dateStyle: "medium", timeStyle: "short", timeZone: "UTC" })} UTC`;

function stageFacts(state: Championship, nameOf: NameLookup, language: Language, now: number): string[] {
  const texts = CHAMPIONSHIP_TEXTS[language];
  const hasRoom = state.entrants.length < capacityOf(state.phases);
  switch (stageOf(state)) {
    case "open": {
      const { startsAt = 0 } = state.details;
      const start = startsAt > now ? [texts.starts(timeText(startsAt, language))] : [];
      return [hasRoom ? texts.open : texts.full, ...start];
    }
    case "playing": {
      const phase = state.startedPhases.length - 1;
      const round = roundText(state, phase, lastRoundOf(state, phase), language);
      return [
        TEXTS[language].playing,
        ...round,
        ...(hasRoom && takesEntries(state) ? [texts.lateEntry] : []),
      ];
    }
    case "over": {
      const champions = championsOf(state).map((player) => personNameIn(language, nameOf(player)));
      return [texts.over, champions.length > 0 ? winnersText(champions, language) : texts.noChampion];
    }
    case "cancelled":
      return [texts.cancelled];
  }
}

export function describeChampionship(
  state: Championship,
  nameOf: NameLookup,
  language: Language,
  now: number,
): Description {
  const { opened, entrants, phases } = state;
  return {
    title: titleOf(state, language),
    description: facts(
      kindOf(state, language),
      ...stageFacts(state, nameOf, language, now),
      ...(entrants.length > 0 ? [CHAMPIONSHIP_TEXTS[language].players(entrants.length)] : []),
      ...(phases ? [formatText(phases, language)] : []),
      termsText(opened.terms, language),
    ),
  };
}

function pairingFacts(state: Championship, id: string, nameOf: NameLookup, language: Language): string[] {
  const texts = CHAMPIONSHIP_TEXTS[language];
  const pairing = findPairing(state, id);
  const fixtures = pairing ? fixturesOf(state, pairing) : [];
  if (!pairing || fixtures.length === 0) return [texts.cancelled];
  const finished = fixtures.filter(({ result }) => result).length;
  const isInPlay = fixtures.some(({ status }) => status === "playing");
  if (finished === 0) return [isInPlay ? TEXTS[language].playing : texts.toPlay(fixtures.length)];
  const score = totalsOf(pairing, fixtures)
    .map((points) => points.toLocaleString(language))
    .join("–");
  if (finished < fixtures.length) return [texts.scoreAfter(score, finished, fixtures.length)];
  const isKnockout = phaseAt(state, pairing.phase).format === "knockout";
  const winner = isKnockout ? outcomeOf(state, pairing).winner : undefined;
  const won = winner === undefined ? [] : [winnersText([personNameIn(language, nameOf(winner))], language)];
  return [texts.finalScore(score), ...won];
}

/** `fixture` is any game of the pairing. The times that its players propose are private, and are left out. */
export function describePairing(
  state: Championship,
  fixture: Fixture,
  nameOf: NameLookup,
  language: Language,
): Description {
  const { phase, group, round, pairing } = fixture;
  const { players } = findPairing(state, pairing) ?? fixture;
  const names = players.map((player) => personNameIn(language, nameOf(player)));
  const started = state.startedPhases[phase];
  const hasGroups = (started?.groups?.length ?? 0) > 1;
  return {
    title: facts(TEXTS[language].versus(itemAt(names, 0), itemAt(names, 1)), titleOf(state, language)),
    description: facts(
      kindOf(state, language),
      ...(hasGroups ? [CHAMPIONSHIP_TEXTS[language].group(groupLetters(group))] : []),
      ...(started ? roundText(state, phase, round, language) : []),
      ...pairingFacts(state, pairing, nameOf, language),
      termsText(state.opened.terms, language),
    ),
  };
}
