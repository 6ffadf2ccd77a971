import { LRUCache } from "lru-cache";
import { dateOfEpochDay, TWO_DIGITS } from "./days.ts";
import { remembering } from "./remembering.ts";

/** Clocks change only on the quarter hour. */
const QUARTER_HOUR_MS = 15 * 60_000;
const SECONDS_IN_DAY = 86_400;
/** Enough for the alerts of a week. */
const MOST_QUARTERS_KEPT = 100;

/** A zone's offset from UTC in each quarter hour since 1970. A formatter is slow to build, and slow to ask. */
const offsetsIn = remembering((timeZone: string) => {
  const format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  return remembering(
    (quarter: number) => {
      const text = /GMT([+-]\d\d:\d\d)/.exec(format.format(quarter * QUARTER_HOUR_MS))?.[1] ?? "+00:00";
      const minutes = Number(text.slice(1, 3)) * 60 + Number(text.slice(4));
      return { seconds: (text.startsWith("-") ? -60 : 60) * minutes, text };
    },
    new LRUCache({ max: MOST_QUARTERS_KEPT }),
  );
});

function clockAt(at: number, timeZone: string) {
  const offset = offsetsIn(timeZone)(Math.floor(at / QUARTER_HOUR_MS));
  const seconds = Math.floor(at / 1000) + offset.seconds;
  const day = Math.floor(seconds / SECONDS_IN_DAY);
  return { day, second: seconds - day * SECONDS_IN_DAY, offset: offset.text };
}

/** An instant (ms since 1970) as ISO 8601 on a zone's own clock: `2026-10-06T21:00:00-05:00`. */
export function localInstant(at: number, timeZone: string): string {
  const { day, second, offset } = clockAt(at, timeZone);
  const time = `${TWO_DIGITS[(second / 3600) | 0]}:${TWO_DIGITS[((second / 60) | 0) % 60]}:${TWO_DIGITS[second % 60]}`;
  return `${dateOfEpochDay(day)}T${time}${offset}`;
}

export const localDate = (at: number, timeZone: string) => dateOfEpochDay(clockAt(at, timeZone).day);
