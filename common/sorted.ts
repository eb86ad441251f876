/** The index of the last item of a sorted list that is no greater than `value`; 0 if there is none. */
export function lastAtMost<Item extends number | string>(sorted: ArrayLike<Item>, value: Item): number {
  let low = 0;
  for (let high = sorted.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (sorted[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}
