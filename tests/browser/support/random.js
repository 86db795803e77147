/** The same numbers from 0 to 1 on every run: the Park-Miller generator. */
export function seededRandom(seed) {
  let state = seed * 7919 + 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}
