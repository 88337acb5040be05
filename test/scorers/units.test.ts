import { describe, expect, test } from "vitest";
import { verdictOf } from "../support/metrics.ts";

const r = String.raw;

test.each([
  ["300 users", "It comes to 300 in the end.", 1],
  ["300 users", "There are 300 altogether.", 1],
  ["300 users", "There are 300 left after the change.", 1],
  ["300 active users", "It has 300 users in total.", 1],
  ["300 users", "It comes to 300 dollars in the end.", 0],
  ["5 cm", "The answer is 5 in length.", 1],
  ["5 inches", "It is 5 in in length.", 1],
  ["5 inches", "It is 5 cm in length.", 0],
  ["5 cm", "It is 5 in long.", 0],
  ["5 cm", "It is 5 in from the wall.", 0],
  ["5 cm", "It is 5 in inches.", 0],
  ["5 cats", "The answer is 5 remaining dogs.", 0],
  ["5 dollars per day", "The answer is 5 dollars each week.", 0],
  ["5 in the morning", "The answer is 5 in the evening.", 0],
  ["3 units right", "The answer is 3 units left.", 0],
  ["0.5 M", "The answer is 0.5 mol.", 0],
])("final_answer tells a unit from the words after it: %s, %s", (reference, reply, score) => {
  expect(verdictOf("final_answer", reference, reply).score).toBe(score);
});

describe.each(["numeric_match", "final_answer"])("%s", (scorer) => {
  test.each([
    [5, r`The resistance is \(5 \, \text{k}\Omega\).`, 1],
    [5, "The resistance is 5 k ohms.", 1],
    [2, "The field is 2 T.", 1],
    [300, "The temperature is 300K.", 1],
    ["300K", "The temperature is 300K.", 1],
    [25, "The area is 25m2.", 1],
    [300_000, "The temperature is 300 K.", 0],
    [0.5, "The concentration is 0.5M glucose.", 1],
    [500_000, "The concentration is 0.5 M.", 0],
    ["0.5 mol/L", "The answer is 0.5 M NaCl.", 1],
    [r`1.0 \times 10^{-3} M`, "The answer is 0.001 M HCl.", 1],
    [1_500_000, "The answer is $1.5 Mn.", 1],
  ])("tells a unit from a scale: %s, %s", (reference, reply, score) => {
    expect(verdictOf(scorer, reference, reply).score).toBe(score);
  });
});

const SYMBOLS =
  "MB GB TB kB MiB Mbps MW kW mA mV nm hp px cc dB yr Wh AU kr Kg KG Km ML LBS C pF nC mH Wb Å IU ng/mL J/(mol·K) m^4".split(
    " ",
  );
const TOUCHING = "g L V s h W nm px kW GB KG m/s m² min bps".split(" ");

test.each(["numeric_match", "final_answer"])("%s reads a marked number with a short unit", (scorer) => {
  const amounts = [...SYMBOLS.map((unit) => `5 ${unit}`), ...TOUCHING.map((unit) => `5${unit}`)];
  const replies = amounts.flatMap((amount) => [`The answer is ${amount}.`, r`\boxed{\text{${amount}}}`]);
  expect(replies.filter((reply) => verdictOf(scorer, 5, reply).score !== 1)).toEqual([]);
  expect(replies.filter((reply) => verdictOf(scorer, 6, reply).score !== 0)).toEqual([]);
});

test.each([
  ["5 kg", "5 KG", 1],
  ["5g", "5 grams", 1],
  ["5 V", "5 volts", 1],
  ["512 MB", "512 megabytes", 1],
  ["512 MB", "512 GB", 0],
  ["5 g", "5L", 0],
  ["2L", "2", 0],
  ["2px", "2xp", 1],
  ["5", "5x", 0],
  ["5 games", "5 in a row", 1],
  ["$1.5 Million", "$1,500,000", 1],
  ["1.5 Billion People", "1.5B", 1],
  ["5 Miles", "5", 1],
  ["5 Dollars", "$5", 1],
  ["5 Miles", "5 km", 0],
  ["12 Monkeys", "12", 0],
  ["5 March", "5", 0],
  ["13 Hours", "*13 Hours* (2016)", 1],
  ["2 kJ", "2 kilojoules", 1],
  ["2 mol", "2 moles", 1],
  ["60 mph", "60 miles per hour", 1],
  ["12 N·m", "12 Nm", 1],
  ["5 mW", "5 MW", 0],
  ["5 nM", "5 nm", 0],
  ["1.5e3 J", "1500 J", 1],
  ["5 km", "5 km (3.1 mi)", 1],
  ["100 °C", "100°C (212°F)", 1],
  ["1 km (1000 m)", "1 km (1000 m)", 1],
  ["25", "US$25", 1],
  ["25", "$25/hr", 1],
  ["1990", "the 1990s", 0],
  ["1990s", "the 1990s", 1],
  ["12", "3 (3) + 3", 1],
  ["3Mg", "3", 0],
  ["3Mg", "3mg", 0],
  [r`\frac{ML^2}{12}`, r`\frac{1}{12} ML^2`, 1],
  [r`\frac{1}{2}kA^2`, r`\frac{1}{2}`, 0],
  [r`\frac{mg}{2}`, r`\frac{1}{2}mg`, 1],
  ["2(lw+lh+wh)", "2lw + 2lh + 2wh", 1],
  [r`\frac{1}{2}`, r`\frac{1}{2}h`, 0],
  ["1.2 kWh", "1.2 kW", 0],
  ["60 W", "60 Wh", 0],
  ["45 mph", "45 km/h", 0],
  ["9.8 m/s^2", "9.8 m/s", 0],
  ["3 hours", "3 km/h", 0],
  ["10 N", "10 N·m", 0],
  ["5 mg per day", "5 mg per kg", 0],
  ["-890 kJ", "-890 kJ/mol", 1],
  ["58.44 g/mol", "58.44 grams", 1],
  ["40 feet", "40 feet per minute", 1],
  ["60 km/h", "60 km every hour", 1],
  ["0.1 mol dm^-3", "0.1 mol/dm³", 1],
  ["0.1 M", "0.1 mol dm⁻³", 1],
  ["8.314 J/(mol·K)", "8.314 J mol⁻¹ K⁻¹", 1],
  ["5 cm^-1", "5 nm", 0],
  ["24 g", "24 g Mg", 1],
  ["9.8 m/s2", "9.8 m/s²", 1],
  ["2.7 g/cm^3", "2.7 g/cm3", 1],
  ["25 m2", "25 square meters", 1],
  ["25 m2", "25 m", 0],
  ["25 ft^2", "25 sq. ft", 1],
  ["5 mg/dl", "5 mg/dL", 1],
  ["12%", "a 12% increase", 1],
  ["2 hours and 15 minutes", "2 hours and 15 minutes", 1],
  ["2 h 15 min", r`$2 \text{ hours } 15 \text{ minutes}$`, 1],
  ["2 hours 15 minutes", "two hours, fifteen minutes", 1],
  ["2 hours 15 minutes", "2 hours 16 minutes", 0],
  ["2x + 2", "2 (x + 1)", 1],
  ["2", "2 (x + 1)", 0],
  [r`2\cos\theta`, r`2 (\cos\theta)`, 1],
  ["18", r`18 (9 \times 2)`, 1],
  ["18", "18 (3 x 4 + 6)", 1],
  ["44 B.C.", "44 BC", 1],
  ["3 PM", "3:00 p.m", 1],
  ["3 PM", "3 AM", 0],
  ["July 4", "July 4th", 1],
  ["July 4", "the 4th of July", 1],
  ["July 4", "June 4", 0],
  ["March 2020", "Mar 2020", 1],
  ["45 mph", "45 miles in an hour", 1],
  ["5 m/s", "5 m s^{-1}", 1],
  ["5 km", "5 km per day", 1],
  ["5 km", "5 km N", 1],
  ["500 mg", "500 mg every hour", 1],
  ["25 °C", "25 degrees", 1],
  ["18", "$18 a day", 1],
  ["18 dollars", "$18 per day", 1],
  ["$15 per hour", "15 dollars", 1],
  ["$15 per hour", "$15 a day", 0],
  ["1.2 kwh", "1.2 kWh", 1],
  ["20 KHz", "20 kHz", 1],
  ["101 kPa", "101 KPa", 1],
  ["3 L", "3 l", 1],
  ["0.5 mol/l", r`0.5\,\text{mol}/\text{L}`, 1],
  ["5 mmol/L", "5 mM", 1],
  ["5 mmol/L", "5 millimoles per litre", 1],
  ["5 mmol/L", "5 M", 0],
  ["25%", "25 per cent", 1],
  ["3 units up", "3 units left", 0],
  ["6 ft", "6 ft 2 in", 0],
  ["28 Days", "28 Days Later", 0],
  ["7 Years", "7 Years in Tibet", 0],
  ["40", "$40 (20% off)", 1],
  ["20 + 5t", "$20 + $5t", 1],
  ["44 BC", "44 BCE", 1],
  ["44 BC", "44 AD", 0],
  ["1990", "October 3, 1990", 1],
  ["3", "3 October 1990", 0],
  ["10 am", "10:00 AM", 1],
  ["10 am", "10:30 AM", 0],
])("final_answer scores the reference %s against %s as %i", (reference, answer, score) => {
  expect(verdictOf("final_answer", reference, `The answer is ${answer}.`).score).toBe(score);
});

test.each([
  [30_000, "The sample contains 3 × 10^4 cells.", 1],
  [2000, "Multiplying gives 2E+3.", 1],
  [30_000, "The sample contains x + 3 × 10^4 cells.", 0],
])("final_answer finds %s in scientific notation: %s", (reference, reply, score) => {
  expect(verdictOf("final_answer", reference, reply).score).toBe(score);
});

test.each(["numeric_match", "final_answer"])("%s takes no number from a chemical formula", (scorer) => {
  const replies = [
    "It produces **18 g of CO₂**.",
    "It gives 18 mol of H2O.",
    "So **18 grams of water (H₂O)** form.",
    r`\boxed{18\ \text{g CO}_2}`,
  ];
  expect(replies.map((reply) => [18, 2].map((reference) => verdictOf(scorer, reference, reply).score))).toEqual(
    replies.map(() => [1, 0]),
  );
});

test.each([
  ["14.5%", "Revenue grew **14.5%** from 2019 to 2020.", 1],
  [1577, "The FY2018 capital expenditure was $1,577.", 1],
  ["14.1%", "As of December 31, 2019, the ratio was 14.1%.", 1],
  [5466, "The debt at December 31, 2019 stood at $5,466.", 1],
  [2019, "The debt at December 31, 2019 stood at $5,466.", 0],
  [25, "In 2019 the area came to 25 cm².", 1],
  [40, "She earns $1980 working 40 hours.", 0],
  [1969, "Apollo 11 landed on July 20, 1969.", 1],
  [1969, "Apollo 12 flew in 1970.", 0],
  ["5.2%", "The answer is approximately 5.2% (from 2018 to 2019).", 1],
  [1990, "The answer is between 1990 and 2000.", 0],
])("final_answer tells %s from the period in %s", (reference, reply, score) => {
  expect(verdictOf("final_answer", reference, reply).score).toBe(score);
});

test.each(["numeric_match", "final_answer"])("%s tells a half, a decade and seconds from a number", (scorer) => {
  const scoresOf = (reply, ...references) => references.map((each) => verdictOf(scorer, each, reply).score);
  expect(scoresOf("It takes 2 and a half hours.", 2.5, 2)).toEqual([1, 0]);
  expect(scoresOf("It opened in 1994, in the boom of the 1990s.", 1994, 1990)).toEqual([1, 0]);
  expect(scoresOf("The answer is 2400s.", 2400)).toEqual([1]);
});
