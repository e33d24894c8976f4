export function percentile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (values) => percentile(values, 0.5);

/** Print one figure for `npm run bench`. */
export function report(figure) {
  const rounded = (_, value) => (typeof value === "number" ? Number(value.toPrecision(3)) : value);
  console.log(JSON.stringify({ unit: "ms", ...figure }, rounded));
}
