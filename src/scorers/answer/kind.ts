/** Knows what an answer of one kind looks like. A hedge is an answer too, and a wrong one. */
export interface AnswerReader {
  /** The answer, where the text is one or plainly starts with one. */
  read(text: string): string | undefined;
  /** The one answer inside a sentence. `isStated` where words such as "the answer is" lead up to it. */
  search(sentence: string, isStated: boolean): string | undefined;
}

/** How answers are read for one reference, and which of them are right. */
export interface AnswerKind extends AnswerReader {
  /** Such as "the choice B". */
  description: string;
  isRight(answer: string): boolean;
  /** Finds a wrong answer, for its label. Set where the kind's own reader can find only the right one. */
  wrongAnswers?: AnswerReader;
}
