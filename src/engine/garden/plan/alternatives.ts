import { remembering } from "../../remembering.ts";
import { USE } from "../crop.ts";
import type { TimedCrop } from "../timing/limits.ts";
import { mayBeInSeason } from "../timing/windows.ts";
import { Assessment } from "./assessment.ts";
import type { GardenDay } from "./garden-day.ts";
import { byMerit, isSideline, meritOf, WELL_KNOWN } from "./merit.ts";
import { rankedIn } from "./ranking.ts";

const MOST = 3;
const ANY_USE = "any";

const isSafeBet = ({ isForNow, growingYear }: Assessment) => isForNow && growingYear.fit === "good";

/** The crops that may be offered in place of another, by their use. */
const offersIn = remembering((catalogue: TimedCrop[]) => {
  const all = catalogue.filter(({ popularity, greenManure }) => popularity >= WELL_KNOWN && !greenManure);
  return remembering((use: string) => all.filter(({ category }) => use === ANY_USE || USE[category] === use));
}, new WeakMap());

/** Finds the ids of the crops most like one that can be planted now. `plantNow` is the whole catalogue's, if known. */
export function alternativesIn(catalogue: TimedCrop[], garden: GardenDay, plantNow?: Assessment[]) {
  const safeBets = plantNow && new Set(plantNow.filter(isSafeBet).map(({ crop }) => crop));

  // Without it a crop is assessed only when its turn comes, and not at all if cold rules it out.
  const assess = remembering(
    (crop: TimedCrop) =>
      mayBeInSeason(crop, garden.microclimate, garden.today.day) &&
      isSafeBet(new Assessment(rankedIn(garden, crop), null, garden)),
  );
  const bestFor = remembering((use: string) =>
    offersIn(catalogue)(use)
      .filter((crop) => safeBets?.has(crop) ?? true)
      .map((crop) => ({ crop, merit: meritOf(crop, garden) }))
      .sort(byMerit)
      .map(({ crop }) => crop),
  );

  return (crop: TimedCrop): string[] => {
    const chosen: string[] = [];
    function chooseFrom(others: TimedCrop[]) {
      for (const other of others) {
        if (chosen.length === MOST) return;
        if (other.id === crop.id || (isSideline(other) && !crop.habit) || chosen.includes(other.id)) continue;
        if (safeBets || assess(other)) chosen.push(other.id);
      }
    }
    const sameUse = bestFor(USE[crop.category]);
    const sameCategory = sameUse.filter(({ category }) => category === crop.category);
    chooseFrom(sameCategory.filter(({ botanicalName }) => botanicalName === crop.botanicalName));
    chooseFrom(sameCategory);
    chooseFrom(sameUse);
    // With nothing alike in season, anything that is beats nothing.
    if (chosen.length === 0) chooseFrom(bestFor(ANY_USE));
    return chosen;
  };
}
