import { recall, remembering } from "../remembering.ts";
import { spellOut, type WordClasses } from "./notation.ts";
import { BREAK } from "./words.ts";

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

/** Runs of words, or of letters, as a tree. Most branches are bare, and a map for each would take megabytes. */
interface Tree<Key> {
  isWhole: boolean;
  next: Map<Key, Tree<Key>> | undefined;
}

/** A slot's choices, by the numbers of their words. */
type Choices = Tree<number>;
type Slot = Choices | "gap";

interface Pattern<Meaning> {
  meaning: Meaning;
  slots: Slot[];
  /** The numbers of the slots that must be filled. */
  needs: number[];
}

/** All that is known of a word, so that a text looks each up once. */
interface Word<Meaning> {
  number: number;
  /** The numbers of the slots that it can begin. */
  begins: number[];
  opens: Pattern<Meaning>[];
  /** The last of the `needs` of each pattern that it opens, which rules most out without a look at them. */
  lastNeeds: number[];
}

/** What each token may be taken for, and whether it is the edge of a clause. */
type Text<Meaning> = { words: Word<Meaning>[]; isBreak: boolean }[];

function treeOf<Key>(runs: readonly Key[][], isOptional: boolean): Tree<Key> {
  const root: Tree<Key> = { isWhole: isOptional, next: undefined };
  for (const run of runs) {
    let node = root;
    for (const key of run) {
      node.next ??= new Map();
      node = recall(node.next, key, (): Tree<Key> => ({ isWhole: false, next: undefined }));
    }
    node.isWhole = true;
  }
  return root;
}

/** Where the longest match ends. The work depends on the pattern, and never on the text's length. */
function endOf(
  slots: readonly Slot[],
  index: number,
  text: Text<unknown>,
  at: number,
  slot = slots[index],
): number {
  if (!slot) return at;
  let end = slot === "gap" || slot.isWhole ? endOf(slots, index + 1, text, at) : NO_MATCH;
  if (slot === "gap") {
    for (let next = at; next < at + LONGEST_GAP && text[next]?.isBreak === false; next++) {
      end = Math.max(end, endOf(slots, index + 1, text, next + 1));
    }
    return end;
  }
  if (!slot.next) return end;
  for (const { number } of text[at]?.words ?? []) {
    const rest = slot.next.get(number);
    if (rest) end = Math.max(end, endOf(slots, index, text, at + 1, rest));
  }
  return end;
}

/** Files patterns under their words. */
function indexOf<Meaning>(lists: Iterable<readonly [Meaning, readonly string[]]>, classes: WordClasses) {
  const words = new Map<string, Word<Meaning>>();
  const wordFor = remembering(
    (_text: string): Word<Meaning> => ({ number: words.size, begins: [], opens: [], lastNeeds: [] }),
    words,
  );
  let slotCount = 0;
  const slotFor = remembering(
    (source: string): { slot: Slot; need?: number; firsts?: Set<Word<Meaning>> } => {
      if (source === "*") return { slot: "gap" };
      const runs = spellOut(source.replace(/\?$/, ""), classes).map((run) => run.map(wordFor));
      const slot = treeOf(
        runs.map((run) => run.map(({ number }) => number)),
        source.endsWith("?"),
      );
      if (slot.isWhole) return { slot };
      const firsts = new Set(runs.flatMap(([first]) => first ?? []));
      for (const { begins } of firsts) begins.push(slotCount);
      return { slot, need: slotCount++, firsts };
    },
  );

  for (const [meaning, lines] of lists) {
    for (const source of lines.flatMap((line) => line.split(", "))) {
      const parts = source.split(" ").map(slotFor);
      const needs = parts.flatMap(({ need }) => need ?? []);
      const pattern = { meaning, slots: parts.map(({ slot }) => slot), needs };
      if (!parts[0]?.firsts) throw new Error(`"${source}" must start with a word.`);
      for (const { opens, lastNeeds } of parts[0].firsts) {
        opens.push(pattern);
        lastNeeds.push(needs.at(-1) as number);
      }
    }
  }
  return { words, slotCount };
}

/** Makes a matcher in which a text meets only the few patterns that could match it. */
export function compilePatterns<Meaning>(
  lists: Iterable<readonly [Meaning, readonly string[]]>,
  classes: WordClasses = {},
): Patterns<Meaning> {
  const { words, slotCount } = indexOf(lists, classes);
  const stems = treeOf(
    [...words.keys()].filter((word) => word.endsWith("-")).map((stem) => stem.split("")),
    false,
  );

  /** A word, and the stems that it begins with. */
  function readingsOf(word: string): string[] {
    const readings = [word];
    let node: Tree<string> | undefined = stems;
    for (let length = 1; node && length <= word.length; length++) {
      node = node.next?.get(word.charAt(length - 1));
      if (node?.next?.has("-")) readings.push(`${word.slice(0, length)}-`);
    }
    return readings;
  }

  function read(token: Token): Text<Meaning>[number] {
    const readings = typeof token === "string" ? readingsOf(token) : token;
    const known = readings.map((reading) => words.get(reading)).filter((word) => word !== undefined);
    return { words: known, isBreak: (readings[0] ?? BREAK) === BREAK };
  }
  const readAhead = new Map([...words.keys()].map((word) => [word, read(word)]));

  // Hundreds of patterns begin with "I" or "my", and few of them have all their words in any one text.
  const isInText = new Uint8Array(slotCount);
  const isMet = (need: number) => isInText[need] === 1;

  function matches(tokens: readonly Token[]) {
    const text = tokens.map(
      (token) => (typeof token === "string" ? readAhead.get(token) : undefined) ?? read(token),
    );
    isInText.fill(0);
    for (const token of text)
      for (const { begins } of token.words) for (const need of begins) isInText[need] = 1;
    const found: Match<Meaning>[] = [];
    text.forEach((token, start) => {
      for (const { opens, lastNeeds } of token.words) {
        for (let index = 0; index < lastNeeds.length; index++) {
          if (!isMet(lastNeeds[index] as number)) continue;
          const { meaning, slots, needs } = opens[index] as Pattern<Meaning>;
          const end = needs.every(isMet) ? endOf(slots, 0, text, start) : NO_MATCH;
          if (end > start) found.push({ meaning, start, end });
        }
      }
    });
    return found.sort((a, b) => a.start - b.start || b.end - a.end);
  }

  return { vocabulary: new Set(words.keys()), matches };
}

/** Gives a function that says whether any of the matches has a word from `start` up to `end`. */
export function coverOf(matches: readonly Match<unknown>[]) {
  const covered: boolean[] = [];
  for (const { start, end } of matches) for (let at = start; at < end; at++) covered[at] = true;
  return (start: number, end = start + 1) => covered.slice(start, end).includes(true);
}
