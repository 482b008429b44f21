// Medians, ratios and their print.
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const median = (values) => quantile(values, 0.5);
export const ms = (time) => `${Math.round(time).toLocaleString("en")} ms`;

/** Runs the measurements in turn, so that a change in the machine's load hits all alike. */
export async function interleave(runs, measurements) {
  const results = measurements.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, measure] of measurements.entries()) results[index].push(await measure(run));
  }
  return results;
}

export const verdict = (value, goal, unit) => `goal ${goal} ${unit}, ${value <= goal ? "met" : "MISSED"}`;

export function printRatio(label, time, base, goal) {
  const ratio = time / base;
  console.log(`${label}: ${ratio.toFixed(2)} × (${ms(time)} and ${ms(base)}${goal ? `; ${verdict(ratio, goal, "×")}` : ""})`);
}
