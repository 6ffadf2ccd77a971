import { recall } from "../../remembering.ts";
import type { Garden } from "../garden.ts";
import { type GrowingYear, growingYearOf, NEVER, workOutYear } from "../growing-year.ts";
import type { TimedCrop } from "../timing/limits.ts";
import { METHODS, type Method, type Window } from "../timing/windows.ts";
import { bestFirst, standingOf } from "./merit.ts";

/** What is known of a crop in a garden, whatever the date. */
export interface Ranked {
  crop: TimedCrop;
  growingYear: GrowingYear;
  merit: number;
}

export const rankedIn = (
  garden: Garden,
  crop: TimedCrop,
  growingYear = growingYearOf(crop, garden),
): Ranked => ({
  crop,
  growingYear,
  merit: standingOf(crop, garden, growingYear),
});

/** A day of the year takes nine bits. */
const packed = ({ method, start, end, best }: Window) =>
  (METHODS.indexOf(method) << 27) | (start << 18) | (end << 9) | best;

const unpacked = (bits: number): Window => ({
  method: METHODS[bits >> 27] as Method,
  start: (bits >> 18) & 511,
  end: (bits >> 9) & 511,
  best: bits & 511,
});

/**
 * A whole catalogue in the order of merit in one garden, whatever the date. It is kept as a few flat lists:
 * thousands of small objects would take ten times the memory, and longer to fetch from it than to make again.
 */
export class Ranking {
  /** The crops that never suit. */
  readonly unsuitable: TimedCrop[] = [];
  private readonly crops: TimedCrop[] = [];
  private readonly fits: GrowingYear["fit"][] = [];
  private readonly merits: number[] = [];
  private readonly windows: number[] = [];
  private readonly windowCounts: number[] = [];

  constructor(catalogue: TimedCrop[], garden: Garden) {
    const all = catalogue.map((crop) => rankedIn(garden, crop, workOutYear(crop, garden)));
    for (const { crop, growingYear, merit } of bestFirst(all)) {
      if (growingYear === NEVER) {
        this.unsuitable.push(crop);
        continue;
      }
      this.crops.push(crop);
      this.fits.push(growingYear.fit);
      this.merits.push(merit);
      this.windowCounts.push(growingYear.windows.length);
      for (const window of growingYear.windows) this.windows.push(packed(window));
    }
  }

  mapSuitable<Result>(make: (ranked: Ranked) => Result): Result[] {
    let next = 0;
    return this.crops.map((crop, rank) => {
      const windows = new Array<Window>(this.windowCounts[rank] as number);
      for (let index = 0; index < windows.length; index++)
        windows[index] = unpacked(this.windows[next++] as number);
      const growingYear = { windows, fit: this.fits[rank] ?? null };
      return make({ crop, growingYear, merit: this.merits[rank] as number });
    });
  }
}

export const rankingOf = (catalogue: TimedCrop[], garden: Garden) =>
  recall(garden.kept.rankings, catalogue, () => new Ranking(catalogue, garden));
