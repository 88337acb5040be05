/** The parts of a reply that are no answer to the question, whatever answers they name. */
import { MARKS } from "../reasoning.ts";
import { statementsIn } from "./statements.ts";

const THOUGHT = new RegExp(MARKS.map(({ open, close }) => `${open.source}[^]*?(?:${close.source}|$)`).join("|"), "gi");

/** The label of a further question. After "P: it rains", a "Q:" is a proposition and no such label. */
const QUESTION = /(?<=\n|[.)] )(?:Q(?<!\bP:.{0,200}\n{0,2}Q)|Question|Problem|Human|User|问题)(?: ?\d{1,3})?[:：]/;
/** What a reply says before it repeats the question: a lead-in, a heading, or a part such as "Given:". */
const PREAMBLE =
  /:\*{0,2}$|^#|^\W{0,2}[\w ]{1,20}:|^(?:sure|okay|let(?:'s| me| us)|here|to (?:solve|answer)|we|i)\b[^\d\n]*$/i;
const FINAL = /final answer|\\boxed/i;
const NOTES = /\n#{1,6} \**(?:\w+ )?(?:notes?|remarks?|references|sources)[:* ]{0,4}(?:\n|$)/i;

const marksAnswer = (text: string) => statementsIn(text).length > 0;

/** A base model goes on to make up the next question, and answers it in the same form as the first. */
function beforeNextQuestion(text: string): string {
  const label = QUESTION.exec(text);
  if (!label) return text;
  const [own, rest] = [text.slice(0, label.index).trim(), text.slice(label.index)];
  const isStep = FINAL.test(rest) && !FINAL.test(own);
  // "Problem:" and "User:" also head a part of an explanation.
  const hasAnswered = marksAnswer(own) || (label[0].startsWith("Q") && !PREAMBLE.test(own));
  return hasAnswered && !isStep ? own : text;
}

function beforeClosingNotes(text: string): string {
  const heading = NOTES.exec(text);
  if (!heading) return text;
  const notes = text.slice(heading.index + heading[0].length);
  return /^#/m.test(notes) || marksAnswer(notes) ? text : text.slice(0, heading.index).trim();
}

/** Without reasoning in its middle or at its end, a further question, or a closing section of notes. */
export function withoutDigressions(text: string): string {
  return beforeClosingNotes(beforeNextQuestion(text.replaceAll(THOUGHT, "\n").trim()));
}
