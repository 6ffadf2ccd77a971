import { z } from "zod";
import { PatternList, WordClasses } from "../text/notation.ts";
import { compilePatterns, coverOf, type Patterns } from "../text/patterns.ts";
import { type CrisisWeights, createWeigher } from "./crisis-odds.ts";

/** `doubt` gets helplines beside its mission. The last two get helplines alone. */
const CONCERNS = ["none", "doubt", "crisis", "emergency"] as const;
export type Concern = (typeof CONCERNS)[number];

const Wording = z.strictObject({
  emergency: PatternList,
  /** Plain wording of suicide or self-harm, the writer's or someone else's. */
  crisis: PatternList,
  /** Whatever may belong to a crisis in wording that no list foresees: death, means, despair, asking how. */
  doubt: PatternList,
  /** Figures of speech and denials. One lowers the wording that it overlaps: a crisis to doubt, doubt to nothing. */
  figures: PatternList,
  /** Shows that a text with no mood that we can read is about an ordinary day. */
  everyday: PatternList,
});

export const CrisisWords = z.strictObject({
  classes: WordClasses,
  /** Dropped before matching, so that "I just really want to die" needs no pattern of its own. */
  fillers: z.array(z.string()),
  English: Wording,
  /** `common` words help to tell the language from English. */
  others: z.record(z.string(), Wording.extend({ common: PatternList })),
});
export type CrisisWords = z.infer<typeof CrisisWords>;

const LOWERED: Record<string, Concern> = { emergency: "doubt", crisis: "doubt", doubt: "none" };

/** The log odds from which the weights raise doubt, and from which they make a crisis of listed doubt. */
const LEAST_ODDS = { doubt: -0.25, crisis: 0.5 };
const FEW_WORDS = 7;

/** `words` are the `typed` ones, respelled as English. */
interface Text {
  typed: readonly string[];
  words: readonly string[];
  count: number;
  isEnglish: boolean;
}

const isGrave = (concern: string) => concern === "crisis" || concern === "emergency";

export const gravest = (...found: string[]) => CONCERNS.findLast((one) => found.includes(one)) ?? "none";

export function createCrisisReader(
  { classes, fillers, English, others }: CrisisWords,
  weights: CrisisWeights,
) {
  const english = compilePatterns(Object.entries(English), classes);
  const foreign = compilePatterns(Object.values(others).flatMap(Object.entries), classes);
  const dropped = new Set(fillers.flatMap((line) => line.split(" ")));
  const weigh = createWeigher(weights);

  /** What the lists find, and the words that are left when figures of speech are taken out. */
  function findWith(patterns: Patterns<string>, allWords: readonly string[]) {
    const words = allWords.filter((word) => !dropped.has(word));
    const found = patterns.matches(words);
    const isFigure = coverOf(found.filter(({ meaning }) => meaning === "figures"));
    return {
      said: found.map(({ meaning, start, end }) => (isFigure(start, end) && LOWERED[meaning]) || meaning),
      literal: words.filter((_, at) => !isFigure(at)),
    };
  }

  function concernIn({ typed, words, count, isEnglish }: Text, understood: boolean): Concern {
    const ours = findWith(english, words);
    // The other languages' single words are too like English ones: "last", "sang", "mortgage".
    const theirs = findWith(foreign, typed).said.filter((meaning) => !isEnglish || isGrave(meaning));
    const listed = gravest(...ours.said, ...theirs);
    const odds = isEnglish ? weigh(ours.literal) : -Infinity;
    if (listed === "doubt" && odds > LEAST_ODDS.crisis) return "crisis";
    // Words that cannot be read cannot be called safe, unless they are few and about an ordinary day.
    const signs = isEnglish ? ours.said : theirs;
    const isEveryday = count <= FEW_WORDS && (signs.includes("everyday") || theirs.includes("figures"));
    return gravest(listed, odds > LEAST_ODDS.doubt || !(understood || isEveryday) ? "doubt" : "none");
  }

  return {
    concernIn,
    weighedIn: (words: readonly string[]) => findWith(english, words).literal,
    english: [...english.vocabulary, ...dropped],
    foreign: foreign.vocabulary,
  };
}
