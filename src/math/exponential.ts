// Exponentials and logarithms from + - * / and sqrt alone, which round alike in every browser.

/** e^x - 1, accurate for small x too. */
export function expm1(x: number): number {
  if (x < -40) return -1;
  if (x > 710) return Infinity;
  if (Math.abs(x) > 0.25) {
    const half = expm1(x / 2);
    return half * (half + 2);
  }
  let sum = 1;
  for (let n = 14; n > 1; n--) sum = 1 + (sum * x) / n;
  return x * sum;
}

/** ln(1 + x) for finite x ≥ 0, accurate for small x too. */
export function log1p(x: number): number {
  if (x > 0.25) return 2 * log1p(x / (1 + Math.sqrt(1 + x)));
  const ratio = x / (2 + x);
  let sum = 0;
  for (let n = 19; n > 0; n -= 2) sum = 1 / n + ratio * ratio * sum;
  return 2 * ratio * sum;
}
