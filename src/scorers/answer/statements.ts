/** Finds the places where a text says what its answer is. */
import { firstSentence, sentencesOf } from "./sentences.ts";

export interface Statement {
  /** Where its mark is. */
  at: number;
  text: string;
  /** A box or a tag holds the answer and nothing else. After a phrase, the sentence may go on. */
  isEnclosed: boolean;
  /** "Answer:" also heads a whole solution, whose first sentence is not the answer. */
  mayBeWorking?: boolean;
  /** As in "if it were red, the answer would be B". */
  isConditional?: boolean;
}

export const LONGEST_ANSWER = 2000;
const MOST_OF_A_KIND = 50;

const BOX = /\\(?:boxed|fbox|framebox)(?![a-z]) ?|\bboxed(?=\{)/g;
const TAG = /<(?:final[_ -]?)?answer>|<\|begin_of_box\|>|\[answer\]/gi;
const TAG_END = /<\/(?:final[_ -]?)?answer>|<\|end_of_box\|>|\[\/answer\]/i;

const EMPHASIS = "[*_]{0,3}";
const ANSWER_WORDS =
  "answers?|\\bans(?=[.*]{0,3}:)|antwort|antwoord|respuesta|resposta|réponse|risposta|odpowiedź|cevap|jawaban(?:nya)?|jibu|svar|đáp án|" +
  "ответ|відповідь|उत्तर|উত্তর|సమాధానం|الإجابة|الجواب|คำตอบ|答案|答え|正解|回答|정답|답|答";
const QUALIFIERS =
  "correcta|correcte|correta|corretta|finale?|đúng|الصحيحة|النهائية|here|to (?:the|this|your) [^.\\n]{1,80}?";
const LINKS =
  "is|are|(?:would|should|must|will) (?:therefore |then |thus )?be|ist|lautet|es|est|é|è|adalah|ni|är|er|là|هي|هو|है|হল|হলো";
const SECTION = "(?:\\w+ )?(?:notes?|explanation|summary|conclusion|verification|solution|step \\d)\\b";
const PHRASE = new RegExp(
  [
    `(?:${ANSWER_WORDS})(?: (?:${QUALIFIERS}))?${EMPHASIS}(?:"? ?[:：=]| [-–—] | (?:${LINKS})(?![\\p{L}\\p{M}]))`,
    "(?:correct|right|best|final) (?:option|choice|letter)s? ?(?::|is\\b|are\\b|would be)",
    "(?:答案|正确的?选项)(?:应该|應該|应|就)?[是为為选]|【答案】|(?:答え|正解)は|정?답은|คำตอบ ?คือ|故选|选(?=[A-J]。?$)",
    // A heading, with the answer on the next line.
    `answer(?<=^[#* ]{0,8}(?:final )?answer)${EMPHASIS} ?$`,
    "(?:wait|actually|sorry),? (?:no, )?it(?: is|'s| should be| must be)\\b|(?:wait,? no|no,? wait)[,.:]",
    // GSM8K's marks, "####" and "A:", count on the last line. Elsewhere they are a heading and an option.
    `####(?! ?${SECTION}) ?(?=-?\\$?\\d[\\d,./]{0,40} ?$|[^\\n#]{1,40}\\s{0,20}(?![^]))`,
    "^A:(?<!^[B-E]:[^]{0,500})(?= ?[^\\n]{1,40}\\s{0,20}(?![^]))",
  ].join("|"),
  "gimu",
);
const AFTERWORD = / is the (?:correct|right|best|final) (?:answer|option|choice)\b(?! (?:if|only|when|for))/gi;

/** What makes "the answer is" a supposition, or a remark on somebody's answer. */
const SUPPOSING =
  /\b(?:(?:if|whether|unless|suppose|assume|assuming|what|sure|check|verify) (?:that )?(?:the |my |our )?(?:final |correct )?|(?:this|that|your|their|his|her|an|each|which|wrong|incorrect|tempting|common|possible|candidate|following|other) |(?:to|let's|how (?:i|we)) (?:find|get|got|calculate|determine|compute|reach) the (?:final )?|(?:(?:\w+n't|not|might|may|could|people|many|some|tempting to) (?:think|believe|say|assume|true|mean)) (?:that )?(?:the )?(?:correct )?)$/i;
const CONDITION = /(?:^|[.\n] ?)\W{0,3}(?:if|had|were)\b[^.\n]*$/i;
const WORKING_SENTENCES = 3;
const LEAD_IN = /^(?:[\s:：]|[*_]{1,3}(?=[\s:：])|[-–—] (?!\d)){0,40}/;
const ITEM = String.raw`(?:[-*•]|\(?[A-Z][.)]|\d\d?\.) [^\n]*`;
const LIST = new RegExp(String.raw`^(?!(?!1\.)\d)${ITEM}(?:\n{1,2}${ITEM})+`);
const DISPLAYED = /^(?:\\\[[^]*?\\\]|\$\$[^]*?\$\$|```\w*\n([^]*?)```)/;

const lastMatches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].slice(-MOST_OF_A_KIND);
const following = (text: string, { 0: mark, index }: RegExpExecArray) =>
  text.slice(index + mark.length, index + mark.length + LONGEST_ANSWER);

/** The group that starts the text, with its braces. One that never closes was cut off. */
function leadingGroup(text: string): string | undefined {
  if (!text.startsWith("{")) return /^-?[\w.]+/.exec(text)?.[0];
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "\\") at += 1;
    else if (text[at] === "{") depth += 1;
    else if (text[at] === "}" && --depth === 0) return text.slice(0, at + 1);
  }
  return undefined;
}

/** Boxes with no more than a comma, "and" or "or" between them are one answer. */
function boxes(text: string): Statement[] {
  const found: Statement[] = [];
  let end = -1;
  for (const match of lastMatches(text, BOX)) {
    if (match.index < end) continue;
    const group = leadingGroup(following(text, match));
    const content = group?.replace(/^\{([^]*)\}$/, "$1").trim();
    // An empty box repeats the prompt's instruction.
    if (content === "") continue;
    const previous = found.at(-1);
    const between = match.index - end > 60 ? "." : text.slice(end, match.index);
    const link = between.replaceAll(
      /\\(?:text|q?quad|[()[\],; ])|\b[a-z](?:_\d)? ?=|[\s${}*()]|maybe|possibly|perhaps/g,
      "",
    );
    const isJoined = /^(?:,|,?and|,?or)$/.test(link) || (link === "" && !between.includes("\n"));
    if (previous && isJoined && content !== previous.text) {
      previous.text += `${link.endsWith("or") ? " or" : ","} ${content ?? ""}`;
    } else found.push({ at: match.index, text: content ?? "", isEnclosed: true });
    end = match.index + match[0].length + (group?.length ?? 0);
  }
  return found;
}

function tags(text: string): Statement[] {
  return lastMatches(text, TAG).flatMap((match) => {
    const [content = "", rest] = following(text, match).split(TAG_END);
    const isClosed = rest !== undefined || !content.trim().includes("\n");
    return isClosed && content.trim() ? [{ at: match.index, text: content.trim(), isEnclosed: true }] : [];
  });
}

/** In these languages "70.000" is seventy thousand. A group that does not end in 0 may be a decimal, and stays. */
function withoutThousandsPoints(answer: string, phrase: string): string {
  const groupsByPoint = /^(?:antw|resp|risp|cevap|jawaban|đáp)/i.test(phrase);
  return groupsByPoint ? answer.replace(/(?<![\d.,])([1-9]\d{0,2})\.(\d\d0)(?![.,]?\d)/, "$1$2") : answer;
}

/** Several sentences in a row, a calculation or numbered steps, which open with words and a number. */
function startsWorking(text: string): boolean {
  const [paragraph = ""] = text.split("\n\n", 1);
  const [line = ""] = paragraph.split("\n", 1);
  const sentences = sentencesOf(/=|^1\. /.test(paragraph) ? paragraph : line);
  return sentences.length >= WORKING_SENTENCES && /^(?:1\.$|\p{L}{2}[^*]*\d)/u.test(sentences[0] ?? "");
}

function phrases(text: string): Statement[] {
  return lastMatches(text, PHRASE).flatMap((match) => {
    const before = text.slice(Math.max(0, match.index - 200), match.index);
    if (SUPPOSING.test(before.slice(-50))) return [];
    const rest = following(text, match).replace(LEAD_IN, "");
    const displayed = DISPLAYED.exec(rest);
    const said = displayed?.[1] ?? displayed?.[0] ?? LIST.exec(rest)?.[0] ?? firstSentence(rest);
    const [answer = ""] = said.split(TAG_END);
    if (answer === "" || answer.endsWith("?")) return [];
    const isPlainLabel = /^answer:$/i.test(match[0]) && !/(?:final |\*)$/i.test(before);
    return {
      at: match.index,
      // Outside mathematics, "42!" is an exclamation.
      text: withoutThousandsPoints(answer, match[0]).replace(/(?<=^[\d,.*]+)!$/, ""),
      isEnclosed: false,
      mayBeWorking: isPlainLabel && startsWorking(rest),
      isConditional: match[0].includes("would") && CONDITION.test(before),
    };
  });
}

/** As in "so (B) is the correct answer". */
function afterwords(text: string): Statement[] {
  return lastMatches(text, AFTERWORD).flatMap(({ index }) => {
    const clause =
      text
        .slice(Math.max(0, index - 200), index)
        .split(/\n|[.,:;!?] /)
        .at(-1) ?? "";
    const subject = clause.replace(/^(?:so|thus|hence|therefore|and|but) /i, "");
    const isVague = /\b(?:this|that|it|which|what)$|\b(?:if|whether)\b/i.test(subject);
    return isVague ? [] : [{ at: index - clause.length, text: subject, isEnclosed: false }];
  });
}

/** In the order in which they stand. One that depends on a condition counts only where there is no other. */
export function statementsIn(text: string): Statement[] {
  const all = [...afterwords(text), ...phrases(text), ...tags(text), ...boxes(text)].sort((a, b) => a.at - b.at);
  const firm = all.filter(({ isConditional }) => !isConditional);
  return firm.length > 0 ? firm : all;
}
