/** Finds the options of a multiple-choice question in an example's input. */
import { isJsonObject, toText, type Json } from "../../base/json.ts";
import { listIn } from "../json-in-text.ts";
import { bare } from "../math/notation.ts";
import { splitUnit } from "../math/units.ts";
import { ScoringError } from "../subject.ts";

/** Each option's text, by its capital letter. */
export type Options = Map<string, string>;

const SEARCHED_CHARACTERS = 10_000;
const LABEL = /(?:^|\s)\(([A-Z])\) ?|^ ?([A-Z])[.):] ?|(?<=\s)([A-Z])\) /gm;
const letterAt = (index: number) => String.fromCodePoint(65 + index);

/** The last run of labels from A on, since worked examples may come before the question. */
function optionsInText(whole: string): Options {
  const text = whole.slice(-SEARCHED_CHARACTERS);
  const labels = [...text.matchAll(LABEL)];
  let [options, run]: [Options, Options] = [new Map(), new Map()];
  for (const [at, label] of labels.entries()) {
    const letter = label.slice(1).find(Boolean);
    if (letter === "A") run = new Map();
    if (letter !== letterAt(run.size)) continue;
    const [option = ""] = text.slice(label.index + label[0].length, labels[at + 1]?.index).split("\n", 1);
    run.set(letter, option);
    if (run.size > 1) options = run;
  }
  return options;
}

/** The options may be a list named choices or options, fields named by their letters, or lines of a text. */
export function optionsIn(input: Json): Options {
  if (!isJsonObject(input)) return optionsInText(toText(input));
  const fields = Object.entries(input);
  const named = fields.find(([name]) => /^(?:choices|options)$/i.test(name))?.[1];
  const list = named === undefined ? undefined : listIn(named)?.map(toText);
  if (list) {
    const labelled = optionsInText(list.join("\n"));
    return labelled.size === list.length ? labelled : new Map(list.map((option, at) => [letterAt(at), option]));
  }
  const lettered = (isJsonObject(named) ? Object.entries(named) : fields).filter(([name]) => /^[A-Z]$/.test(name));
  if (lettered.length > 1) return new Map(lettered.map(([letter, option]) => [letter, toText(option)]));
  return optionsInText(fields.map(([, value]) => toText(value)).join("\n"));
}

/**
 * Turns a reference that is an option's index into its letter. One example cannot show whether indexes count from 0 or
 * from 1, so without `firstIndex` a reference that may be an index is refused.
 */
export function withIndexAsLetter(reference: string, input: Json, firstIndex: 0 | 1 | false | undefined): string {
  if (firstIndex === false || !/^\d\d?$/.test(reference)) return reference;
  const [index, options] = [Number(reference), optionsIn(input)];
  if (firstIndex !== undefined) {
    const letter = letterAt(index - firstIndex);
    if (options.size > 0 ? options.has(letter) : /[A-Z]/.test(letter)) return letter;
    throw new ScoringError(
      `Counted from ${firstIndex}, the example has no option ${index}. Correct options.firstIndex.`,
    );
  }
  const isOptionText = options.values().some((option) => splitUnit(bare(option)).value === reference);
  if (options.size === 0 || index > options.size || isOptionText) return reference;
  throw new ScoringError(
    "The example's reference may be the index of one of its options. " +
      "Set options.firstIndex to 0 or 1, whichever stands for A, or to false if the reply must be that number.",
  );
}

/** The inverse of `withIndexAsLetter`, for an answer that is a letter. */
export function withLetterAsIndex(answer: string, firstIndex: number): string {
  return /^[A-Z]$/.test(answer) ? String(answer.charCodeAt(0) - 65 + firstIndex) : answer;
}
