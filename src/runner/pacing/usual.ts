/** Enough to even out chance, and few enough to follow a drift. */
const REMEMBERED_VALUES = 100;

/** The mean of the latest values. */
export class Usual {
  count = 0;
  mean = 0;

  add(value: number): void {
    this.count = Math.min(this.count + 1, REMEMBERED_VALUES);
    this.mean += (value - this.mean) / this.count;
  }
}
