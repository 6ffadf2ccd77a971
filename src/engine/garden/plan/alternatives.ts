import { remembering } from "../../remembering.ts";
import { sortedBy } from "../../sorted-by.ts";
import { USE } from "../crop.ts";
import { suitsSite } from "../site-rules.ts";
import type { TimedCrop } from "../timing/limits.ts";
import { mayBeInSeason } from "../timing/windows.ts";
import { Assessment } from "./assessment.ts";
import type { GardenDay } from "./garden-day.ts";
import { isSideline, meritOf, WELL_KNOWN } from "./merit.ts";
import { rankedIn } from "./ranking.ts";

const MOST = 3;
const ANY_USE = "any";

const isSafeBet = ({ isForNow, growingYear }: Assessment) => isForNow && growingYear.fit === "good";

const mayBeOffered = ({ popularity, greenManure }: TimedCrop) => popularity >= WELL_KNOWN && !greenManure;

const byUse = (crops: TimedCrop[]) =>
  remembering((use: string) => crops.filter(({ category }) => use === ANY_USE || USE[category] === use));

const offersIn = remembering(
  (catalogue: TimedCrop[]) => byUse(catalogue.filter(mayBeOffered)),
  new WeakMap(),
);

/** The crops that may be offered for a use, best first, and which of them can be planted now. */
interface Offers {
  bestFor(use: string): TimedCrop[];
  isInSeason(crop: TimedCrop): boolean;
}

const offersAmong = (assessments: Assessment[]): Offers => ({
  bestFor: byUse(
    assessments.filter((each) => isSafeBet(each) && mayBeOffered(each.crop)).map(({ crop }) => crop),
  ),
  isInSeason: () => true,
});

/** A crop is assessed only when its turn comes, and not at all if cold rules it out. */
const offersAsNeeded = (catalogue: TimedCrop[], garden: GardenDay): Offers => ({
  bestFor: remembering((use: string) => sortedBy(offersIn(catalogue)(use), (crop) => -meritOf(crop, garden))),
  isInSeason: remembering(
    (crop: TimedCrop) =>
      suitsSite(crop, garden.site) &&
      mayBeInSeason(crop, garden.microclimate, garden.today.day) &&
      isSafeBet(new Assessment(rankedIn(garden, crop), null, garden)),
  ),
});

/** Finds the ids of the crops most like one that can be planted now. `assessments` are the whole ranking's, if made. */
export function alternativesIn(catalogue: TimedCrop[], garden: GardenDay, assessments?: Assessment[]) {
  const { bestFor, isInSeason } = assessments ? offersAmong(assessments) : offersAsNeeded(catalogue, garden);
  const bestOf = remembering((category: TimedCrop["category"]) =>
    bestFor(USE[category]).filter((other) => other.category === category),
  );

  return (crop: TimedCrop): string[] => {
    const chosen: string[] = [];
    function chooseFrom(others: TimedCrop[]) {
      for (const other of others) {
        if (chosen.length === MOST) return;
        if (other.id === crop.id || (isSideline(other) && !crop.habit) || chosen.includes(other.id)) continue;
        if (isInSeason(other)) chosen.push(other.id);
      }
    }
    const alike = bestOf(crop.category);
    chooseFrom(alike.filter(({ botanicalName }) => botanicalName === crop.botanicalName));
    chooseFrom(alike);
    if (chosen.length < MOST) chooseFrom(bestFor(USE[crop.category]));
    // With nothing alike in season, anything that is beats nothing.
    if (chosen.length === 0) chooseFrom(bestFor(ANY_USE));
    return chosen;
  };
}
