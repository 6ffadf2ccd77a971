/** Costs that differ by less than this are equal. */
const PRECISION = 2 ** -26;

/**
 * Lowest cost first, with equals in their own order. Each cost is sorted as one bare number that ends in its
 * item's place, which is several times quicker than a comparator. Costs times items must stay under 10⁸.
 */
export function sortedBy<Item>(items: readonly Item[], costOf: (item: Item) => number): Item[] {
  const count = items.length;
  if (count < 2) return items.slice();
  const keys = new Float64Array(count);
  for (let index = 0; index < count; index++)
    keys[index] = Math.round(costOf(items[index] as Item) / PRECISION) * count + index;
  keys.sort();
  return items.map((_, place) => {
    const key = keys[place] as number;
    return items[key - Math.floor(key / count) * count] as Item;
  });
}
