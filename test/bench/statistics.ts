export function quantile(values: readonly number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))]!;
}

/** The mean with its 95% interval. */
export function interval(values: readonly number[], digits = 1) {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  const half = 1.96 * Math.sqrt(variance / values.length);
  return `${mean.toFixed(digits)} ± ${half.toFixed(digits)} (n = ${values.length})`;
}

export function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return ((user + system) / 1e6).toFixed(1);
}
