/** The 97.5th percentile of the standard normal distribution: the half-width of a 95% interval. */
export const Z_95 = 1.959963984540054;

/** Stirling's series, after stepping up to where it is exact to the last digit. */
function logGamma(x: number): number {
  if (x < 16) return logGamma(x + 1) - Math.log(x);
  const r = 1 / (x * x);
  const series = (1 / 12 - r * (1 / 360 - r * (1 / 1260 - r * (1 / 1680 - r / 1188)))) / x;
  return (x - 0.5) * Math.log(x) - x + 0.5 * Math.log(2 * Math.PI) + series;
}

function logBeta(a: number, b: number): number {
  return logGamma(a) + logGamma(b) - logGamma(a + b);
}

const MAX_TERMS = 100_000;

/** 1 + d₁/(1 + d₂/(1 + …)) by Lentz's method. */
function continuedFraction(numerator: (index: number) => number): number {
  let value = 1;
  let upper = 1;
  let lower = 0;
  for (let index = 1; index < MAX_TERMS; index++) {
    const term = numerator(index);
    upper = 1 + term / upper || 1e-300;
    lower = 1 / (1 + term * lower || 1e-300);
    value *= upper * lower;
    if (Math.abs(upper * lower - 1) < 1e-15) break;
  }
  return value;
}

/** The regularised incomplete beta function. `rest` is 1 - x, which callers know more exactly than a subtraction. */
function incompleteBeta(x: number, rest: number, a: number, b: number): number {
  if (x === 0) return 0;
  if (x > (a + 1) / (a + b + 2) + Number.EPSILON) return 1 - incompleteBeta(rest, x, b, a);
  const fraction = continuedFraction((index) => {
    const m = Math.floor(index / 2);
    const factor = index % 2 === 0 ? m * (b - m) : -(a + m) * (a + b + m);
    return (factor * x) / ((a + index - 1) * (a + index));
  });
  return Math.exp(a * Math.log(x) + b * Math.log(rest) - logBeta(a, b)) / (a * fraction);
}

/** The chance that Student's t lies further from zero than `t`, on either side. */
export function studentTails(t: number, degrees: number): number {
  const spread = degrees + t * t;
  return incompleteBeta(degrees / spread, (t * t) / spread, degrees / 2, 0.5);
}

function studentDensity(t: number, degrees: number): number {
  const logKernel = (-(degrees + 1) / 2) * Math.log1p((t * t) / degrees);
  return Math.exp(logKernel - logBeta(degrees / 2, 0.5)) / Math.sqrt(degrees);
}

/** The t whose two tails hold `alpha`. The tails are convex, so Newton's steps from zero never overshoot. */
export function studentCritical(alpha: number, degrees: number): number {
  let t = 0;
  let step: number;
  do {
    step = (studentTails(t, degrees) - alpha) / (2 * studentDensity(t, degrees));
    t += step;
  } while (step > 1e-10 * t);
  return t;
}

/** The chance that a fair coin splits at least as unevenly as this, either way. */
export function fairCoinTails(heads: number, tails: number): number {
  if (Math.abs(heads - tails) <= 1) return 1;
  return 2 * incompleteBeta(0.5, 0.5, Math.max(heads, tails), Math.min(heads, tails) + 1);
}

const logChoose = (count: number, chosen: number) => -Math.log(count + 1) - logBeta(chosen + 1, count - chosen + 1);

/** The chance of at most `hits` marked items among `drawn`, taken from `total` of which `marked` are marked. */
export function hypergeometricTail(hits: number, drawn: number, marked: number, total: number): number {
  let chance = 0;
  for (let count = Math.max(0, drawn + marked - total); count <= hits; count++) {
    chance += Math.exp(logChoose(marked, count) + logChoose(total - marked, drawn - count) - logChoose(total, drawn));
  }
  return chance;
}
