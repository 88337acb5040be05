/** `npm run bench` runs the usual suites, and `npm run bench -- reads runner` the named ones. */
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";

const USUAL = [
  "reads",
  "writes",
  "phoenix",
  "upload",
  "plan",
  "subscribers",
  "startup",
  "runner",
  "pacing",
  "promptfoo",
  "features",
  "verdicts",
  "files",
  "scoring",
  "own-code",
  "datasets",
];
const LONG = ["neighbour", "million", "leaderboard", "classes", "tolerance", "datasets-million"];

const names = process.argv.length > 2 ? process.argv.slice(2) : USUAL;
const unknown = names.find((name) => ![...USUAL, ...LONG].includes(name));
if (unknown) throw new Error(`No suite is named ${unknown}. Choose from: ${[...USUAL, ...LONG].join(", ")}.`);

execFileSync("npm", ["run", "build"], { stdio: "ignore" });
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of names) {
  console.log(`\n${name}`);
  const { default: run } = await import(`./${name}.ts`);
  await run();
}
