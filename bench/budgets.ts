export interface Budget {
  what: string;
  bound: "at least" | "at most";
  /** The target, which a full run must meet. */
  full?: number;
  /** With room for a busy machine. A form that has no limit only prints the figure. */
  short?: number;
}

export const BUDGETS = {
  stalled: { what: "p99, times idle", bound: "at most", full: 2, short: 5 },
  push: { what: "p99, times idle", bound: "at most", full: 2, short: 5 },
  crops: { what: "time for ten times the crops", bound: "at most", full: 10, short: 15 },
  growth: { what: "time for ten times the input", bound: "at most", full: 15, short: 25 },
  worst: { what: "time, times that of 200 known crops", bound: "at most", full: 3, short: 6 },
  season: { what: "time for 10 beds and 40 crops, times a plan's", bound: "at most", full: 50, short: 75 },
  largeSeason: { what: "time for five times the beds and crops", bound: "at most", full: 25, short: 35 },
  loadedMb: { what: "most MB resident", bound: "at most", full: 250, short: 275 },
  readyS: { what: "seconds to the first plan", bound: "at most", full: 1.5, short: 5 },
  readyMb: { what: "MB resident when ready", bound: "at most", full: 200, short: 220 },
} satisfies Record<string, Budget>;

/**
 * Each route's least share of bare throughput, and the most that its p99 may be, times bare. The short form
 * only guards against slowing down: `floor` is under half of the route's share by CPU time on a busy machine.
 */
export const ROUTE_TARGETS = {
  "plan-returning": { share: 0.3, p99: 4, floor: 0.12 },
  "plan-new": { share: 0.15, p99: 8, floor: 0.035 },
  "plan-named": { share: 0.15, p99: 8, floor: 0.05 },
  nudge: { share: 0.2, p99: 8, floor: 0.06 },
  crops: { share: 0.3, p99: 8, floor: 0.12 },
  weather: { share: 0.3, p99: 8, floor: 0.1 },
};
export type RouteName = keyof typeof ROUTE_TARGETS;

export const FORMS = {
  full: { name: "full", warmCalls: 15_000, rounds: 7, roundS: 1.5, starts: 7, places: 200_000 },
  short: { name: "short", warmCalls: 6000, rounds: 3, roundS: 0.6, starts: 3, places: 15_000 },
} as const;
export type Form = (typeof FORMS)[keyof typeof FORMS];

export const figure = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** Prints a figure beside its budget, and says whether it holds. */
export function judge(value: number, budget: Budget, form: Form): boolean {
  const limit = budget[form.name];
  if (limit === undefined) {
    console.log(`       ${budget.what}: ${figure(value)}`);
    return true;
  }
  const holds = budget.bound === "at least" ? value >= limit : value <= limit;
  console.log(
    `  ${holds ? "ok  " : "MISS"} ${budget.what}: ${figure(value)} (${budget.bound} ${figure(limit)})`,
  );
  return holds;
}
