import { z } from "zod";
import { remembering } from "../remembering.ts";
import { BREAK, foldText } from "./words.ts";

/**
 * Lines of patterns, parted by commas. A pattern is a row of slots, parted by spaces, and matches whole words.
 *
 *     sad|blue   either word                worn_out   several words as one choice
 *     cry~       cry, cries, cried, crying  suicid-    any word that begins so
 *     @body      any member of that class   the?       an optional slot
 *     *          up to three words          .          the edge of a clause, which `*` never crosses
 */
export const PatternList = z.array(z.string());

/** Each class is lines of choices, as they would stand in a slot. */
export const WordClasses = z.record(z.string(), z.array(z.string()));
export type WordClasses = z.infer<typeof WordClasses>;

/** A folded word, or all that one word may be taken for, such as its text and its kinds. */
export type Token = string | readonly string[];

export interface Match<Meaning> {
  meaning: Meaning;
  start: number;
  /** The position after its last word. */
  end: number;
}

export interface Patterns<Meaning> {
  vocabulary: ReadonlySet<string>;
  /** Each pattern's longest match from each position: leftmost first, then longest, then as listed. */
  matches(tokens: readonly Token[]): Match<Meaning>[];
}

const LONGEST_GAP = 3;
const NO_MATCH = -1;

/** A slot's choices, as a tree of their words. */
interface Choices {
  isWhole: boolean;
  next: Map<string, Choices>;
}
type Slot = Choices | "gap";
interface Pattern<Meaning> {
  meaning: Meaning;
  slots: Slot[];
  /** The numbers of the slots that must be filled. */
  needs: number[];
}

/** All that is known of a word, so that a text looks each up once. */
interface Entry<Meaning> {
  /** The numbers of the slots that it can begin. */
  begins: number[];
  opens: Pattern<Meaning>[];
  /** The last of the `needs` of each pattern that it opens, which rules most out without a look at them. */
  lastNeeds: number[];
}
type Readings = readonly (readonly string[])[];

/** Makes some forms that are not English. Nobody types those, so they do no harm. */
function inflections(word: string): string[] {
  if (word.endsWith("e")) return [word, `${word}s`, `${word}d`, `${word.replace(/(?<!e)e$/, "")}ing`];
  if (/[^aeiou]y$/.test(word))
    return [word, `${word}ing`, `${word.slice(0, -1)}ies`, `${word.slice(0, -1)}ied`];
  const stem = /^[^aeiou]*[aeiou][bdgmnpt]$/.test(word) ? word + word.slice(-1) : word;
  return [word, /(s|sh|ch|x|o)$/.test(word) ? `${word}es` : `${word}s`, `${stem}ed`, `${stem}ing`];
}

/** Every run of words that a slot's choices stand for. */
function spellOut(choices: string, classes: WordClasses): string[][] {
  const formsOf = (part: string): string[][] => {
    if (part.endsWith("~")) return inflections(part.slice(0, -1)).map((form) => [form]);
    if (!part.startsWith("@")) return [[/^[a-z]+$/.test(part) ? part : foldText(part)]];
    const members = classes[part.slice(1)];
    if (!members) throw new Error(`There is no word class ${part}.`);
    return spellOut(members.join("|"), classes);
  };
  const joined = (heads: string[][], tails: string[][]) =>
    heads.flatMap((head) => tails.map((tail) => [...head, ...tail]));
  return choices.split("|").flatMap((choice) => choice.split("_").map(formsOf).reduce(joined));
}

function treeOf(runs: readonly string[][], isOptional: boolean): Choices {
  const root: Choices = { isWhole: isOptional, next: new Map() };
  for (const run of runs) {
    let node = root;
    for (const word of run) {
      const child = node.next.get(word) ?? { isWhole: false, next: new Map() };
      node.next.set(word, child);
      node = child;
    }
    node.isWhole = true;
  }
  return root;
}

/** Where the longest match ends. The work depends on the pattern, and never on the text's length. */
function endOf(
  slots: readonly Slot[],
  index: number,
  text: Readings,
  at: number,
  slot = slots[index],
): number {
  if (!slot) return at;
  let end = slot === "gap" || slot.isWhole ? endOf(slots, index + 1, text, at) : NO_MATCH;
  if (slot === "gap") {
    for (let next = at; next < at + LONGEST_GAP && (text[next]?.[0] ?? BREAK) !== BREAK; next++) {
      end = Math.max(end, endOf(slots, index + 1, text, next + 1));
    }
    return end;
  }
  for (const reading of text[at] ?? []) {
    const rest = slot.next.get(reading);
    if (rest) end = Math.max(end, endOf(slots, index, text, at + 1, rest));
  }
  return end;
}

/** Indexes patterns by their words, so that a text meets only the few that could match it. */
export function compilePatterns<Meaning>(
  lists: Iterable<readonly [Meaning, readonly string[]]>,
  classes: WordClasses = {},
): Patterns<Meaning> {
  const entries = new Map<string, Entry<Meaning>>();
  const entryOf = remembering(
    (_word: string): Entry<Meaning> => ({ begins: [], opens: [], lastNeeds: [] }),
    entries,
  );
  let slotCount = 0;
  const slotFor = remembering((source: string): { slot: Slot; need?: number } => {
    if (source === "*") return { slot: "gap" };
    const runs = spellOut(source.replace(/\?$/, ""), classes);
    for (const word of runs.flat()) entryOf(word);
    const slot = treeOf(runs, source.endsWith("?"));
    if (slot.isWhole) return { slot };
    for (const word of slot.next.keys()) entryOf(word).begins.push(slotCount);
    return { slot, need: slotCount++ };
  });

  for (const [meaning, lines] of lists) {
    for (const source of lines.flatMap((line) => line.split(", "))) {
      const parts = source.split(" ").map(slotFor);
      const pattern = {
        meaning,
        slots: parts.map(({ slot }) => slot),
        needs: parts.flatMap(({ need }) => need ?? []),
      };
      const [first] = pattern.slots;
      if (typeof first !== "object" || first.isWhole) throw new Error(`"${source}" must start with a word.`);
      for (const word of first.next.keys()) {
        entryOf(word).opens.push(pattern);
        entryOf(word).lastNeeds.push(pattern.needs.at(-1) as number);
      }
    }
  }

  const stems = treeOf(
    [...entries.keys()].filter((word) => word.endsWith("-")).map((stem) => stem.split("")),
    false,
  );
  function readingsOf(token: Token): readonly string[] {
    if (typeof token !== "string") return token;
    const readings = [token];
    let node: Choices | undefined = stems;
    for (let length = 1; node && length <= token.length; length++) {
      node = node.next.get(token.charAt(length - 1));
      if (node?.next.has("-")) readings.push(`${token.slice(0, length)}-`);
    }
    return readings;
  }

  // Hundreds of patterns begin with "I" or "my", and few of them have all their words in any one text.
  const isInText = new Uint8Array(slotCount);
  const isMet = (need: number) => isInText[need] === 1;

  function matches(tokens: readonly Token[]) {
    const text = tokens.map(readingsOf);
    const known: { entry: Entry<Meaning>; start: number }[] = [];
    isInText.fill(0);
    for (let start = 0; start < text.length; start++) {
      for (const reading of text[start] as string[]) {
        const entry = entries.get(reading);
        if (!entry) continue;
        known.push({ entry, start });
        for (const need of entry.begins) isInText[need] = 1;
      }
    }
    const found: Match<Meaning>[] = [];
    for (const { entry, start } of known) {
      const { opens, lastNeeds } = entry;
      for (let index = 0; index < lastNeeds.length; index++) {
        if (!isMet(lastNeeds[index] as number)) continue;
        const { meaning, slots, needs } = opens[index] as Pattern<Meaning>;
        const end = needs.every(isMet) ? endOf(slots, 0, text, start) : NO_MATCH;
        if (end > start) found.push({ meaning, start, end });
      }
    }
    return found.sort((a, b) => a.start - b.start || b.end - a.end);
  }

  return { vocabulary: new Set(entries.keys()), matches };
}

/** Gives a function that says whether any of the matches has a word from `start` up to `end`. */
export function coverOf(matches: readonly Match<unknown>[]) {
  const covered: boolean[] = [];
  for (const { start, end } of matches) for (let at = start; at < end; at++) covered[at] = true;
  return (start: number, end = start + 1) => covered.slice(start, end).includes(true);
}
