/**
 * Parses megabytes of JSON in short steps. A thread would not help, since copying its result back takes as long as
 * parsing. A long string, and the members of a long list or object, are parsed a piece at a time by the ordinary
 * parser, so all of the text is still checked. A long value that has been parsed is replaced in its parent's text by a
 * placeholder string, its mark, which is swapped back once the parent is parsed.
 */
import { randomUUID } from "node:crypto";
import { orderedObject, type Json, type JsonObject, type tryParseJson } from "./json.ts";
import { pauseIfDue } from "./pause.ts";

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');
const LONGEST_ESCAPE = String.raw`\u0000`.length;
const MARK = randomUUID();

interface Options {
  tryParse: typeof tryParseJson;
  /** Told the depth of each list or object, before anything in it is parsed. */
  onDepth(depth: number): void;
  pieceBytes?: number;
}

/** A list or an object that has been opened, or the whole text. */
interface Container {
  start: number;
  /** What is not parsed yet: `marked`, and then the bytes from `from` on. */
  marked: string;
  from: number;
  pieces: Json[];
}

/** A string that has been opened. `parsed` is what its bytes before `from` say. */
interface OpenText {
  start: number;
  parsed: string;
  from: number;
  lastEscape: number;
}

const containerAt = (start: number): Container => ({ start, marked: "", from: start + 1, pieces: [] });

/** The first quote or backslash from `at` on, or else the last byte before `end`. Most of a large body is such text. */
function skipPlainText(bytes: Buffer, at: number, end: number): number {
  while (at < end - 1 && bytes[at] !== QUOTE && bytes[at] !== BACKSLASH) at++;
  return at;
}

/** What `tryParse` would give for the whole text. */
export async function parseInSteps(bytes: Buffer, options: Options): Promise<Json | undefined> {
  const { tryParse, pieceBytes = 65_536 } = options;
  const done = new Map<Json, Json>();
  const unmarked = (value: Json) => done.get(value) ?? value;
  const parents: Container[] = [];
  let open = containerAt(-1);
  let openText: OpenText | null = null;
  let isValid = true;

  const unparsedUpTo = (end: number) => open.marked + bytes.toString("utf8", open.from, end);

  function mark(start: number, end: number, value: Json): void {
    const name = `${MARK} ${done.size}`;
    done.set(name, value);
    Object.assign(open, { marked: `${unparsedUpTo(start)}"${name}"`, from: end + 1 });
  }

  function parseTextUpTo(text: OpenText, end: number): void {
    try {
      text.parsed += JSON.parse(`"${bytes.toString("utf8", text.from, end)}"`) as string;
      text.from = end;
    } catch {
      isValid = false;
    }
  }

  /** A piece of a long string ends neither inside an escape nor inside a character. */
  function parseTextSoFar(text: OpenText, at: number): void {
    let end = at - text.lastEscape < LONGEST_ESCAPE ? text.lastEscape : at;
    while (end > text.from && (bytes[end] ?? 0) >> 6 === 0b10) end--;
    if (end - text.from >= pieceBytes) parseTextUpTo(text, end);
  }

  function endText(text: OpenText, at: number): void {
    if (text.from === text.start + 1) return;
    parseTextUpTo(text, at);
    mark(text.start, at, text.parsed);
  }

  function endPiece(end: number, closer: string): void {
    const text = unparsedUpTo(end);
    const piece =
      text.trim() === "" ? undefined : tryParse(`${bytes[open.start] === OPEN_LIST ? "[" : "{"}${text}${closer}`);
    if (piece === undefined) isValid = false;
    else open.pieces.push(piece);
    Object.assign(open, { marked: "", from: end + 1 });
  }

  function joined({ start, pieces }: Container): Json {
    if (bytes[start] === OPEN_LIST) return ([] as Json[]).concat(...pieces).map(unmarked);
    const entries = pieces.flatMap((piece) => Object.entries(piece as JsonObject));
    // A mark is a string, so a long list or object in a key's place has parsed as a key. That is invalid JSON.
    if (entries.some(([key]) => typeof unmarked(key) !== "string")) isValid = false;
    return orderedObject(entries.map(([key, value]) => [unmarked(key) as string, unmarked(value)]));
  }

  function close(at: number): void {
    const closed = open;
    const isLong = closed.from > closed.start + 1;
    if (isLong) endPiece(at, bytes.toString("utf8", at, at + 1));
    const parent = parents.pop();
    if (parent) open = parent;
    else isValid = false;
    if (isLong && isValid) mark(closed.start, at, joined(closed));
  }

  /** Reads about one piece's worth of bytes, and gives the offset at which it stopped. */
  function scan(from: number): number {
    let at = from;
    for (const end = Math.min(bytes.length, from + pieceBytes); at < end; at++) {
      if (openText) at = skipPlainText(bytes, at, end);
      const byte = bytes[at];
      if (openText) {
        if (byte === BACKSLASH) openText.lastEscape = at++;
        else if (byte === QUOTE) {
          endText(openText, at);
          openText = null;
        }
      } else if (byte === QUOTE) openText = { start: at, parsed: "", from: at + 1, lastEscape: -Infinity };
      else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) close(at);
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
        options.onDepth(parents.push(open));
        open = containerAt(at);
      } else if (byte === COMMA && parents.length > 0 && (open.marked !== "" || at - open.from >= pieceBytes)) {
        endPiece(at, bytes[open.start] === OPEN_LIST ? "]" : "}");
      }
    }
    if (openText) parseTextSoFar(openText, at);
    return at;
  }

  for (let at = 0; at < bytes.length && isValid;) {
    at = scan(at);
    await pauseIfDue();
  }
  const value = isValid && parents.length === 0 ? tryParse(unparsedUpTo(bytes.length)) : undefined;
  return value === undefined ? undefined : unmarked(value);
}
