interface Kept<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** A pure function that works each answer out once. `kept` decides for how long: give one that outlives a request a bound. */
export function remembering<Key, Value>(
  workOut: (key: Key) => Value,
  kept: Kept<NoInfer<Key>, NoInfer<Value>> = new Map(),
) {
  return (key: Key): Value => {
    let value = kept.get(key);
    if (value === undefined) {
      value = workOut(key);
      kept.set(key, value);
    }
    return value;
  };
}
