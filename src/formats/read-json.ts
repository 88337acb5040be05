/** Rows from a JSON list or from JSON Lines. People give each the other's extension, so one reader takes both. */
import { closingQuote } from "../base/closing-quote.ts";
import { parseJson, parseSpelledJson, type JsonObject } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import { AssayError } from "../base/errors.ts";
import { oneLine } from "./one-line.ts";
import { countLineBreaks, excerpt, faultAt, requireRowEnds, type FileRow } from "./rows.ts";

const FIX = "Check its quotes, commas and brackets.";

/** The index just past the object opened at `start`; -1 where the text ends first. */
function objectEnd(text: string, start: number, place: string): number {
  let depth = 0;
  for (let at = start; at < text.length; at += 1) {
    const character = text[at];
    if (character === '"') at = closingQuote(text, at);
    else if (character === "{" || character === "[") depth += 1;
    else if (character === "}" || character === "]") depth -= 1;
    if (at === -1 || depth === 0) return at === -1 ? -1 : at + 1;
    // One more than the limit, for the object around an example's input.
    if (depth > LIMITS.jsonDepth + 1) {
      const message = `${place}: JSON may nest ${LIMITS.jsonDepth} levels deep at most. Flatten the value, or close its brackets.`;
      throw new AssayError("LIMIT_EXCEEDED", message, "file");
    }
  }
  return -1;
}

function parseRow(source: string, place: string): FileRow {
  // An export's numbers keep their spelling, such as 4.0. In other files they do not, so that uploading a file again
  // gives the examples that are already stored.
  const parse = source.startsWith('{"external_id":') ? parseSpelledJson : parseJson;
  try {
    return { place, fields: parse(source) as JsonObject };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    // The parser counts its positions from the start of the row, which would mislead.
    const cause = oneLine(error.message.replace(/ (in JSON )?at position.*| is not valid JSON$/s, ""));
    throw faultAt(place, `starts a row that is not valid JSON: ${cause}. ${FIX} Write null for NaN or Infinity.`);
  }
}

/**
 * Whether the text is one object that wraps the rows. It reads no more than one example may hold, and takes an object
 * that has not ended by then for a wrapper.
 */
export async function isOneObject(chunks: AsyncIterable<string>): Promise<boolean> {
  let text = "";
  for await (const chunk of chunks) {
    text += text === "" ? chunk.trimStart() : chunk;
    if (text.length > LIMITS.valueBytes || text.startsWith("[")) break;
  }
  if (!text.startsWith("{")) return false;
  const end = objectEnd(text, 0, "Line 1");
  return end === -1 || text.slice(end).trim() === "";
}

/** `unit` is what a message calls a line. */
export async function* readJsonRows(chunks: AsyncIterable<string>, unit: "Line" | "Row"): AsyncGenerator<FileRow[]> {
  let text = "";
  let line = 1;
  let rowCount = 0;
  let list = "none" as "none" | "open" | "closed";
  const here = () => `${unit} ${line}`;

  function passSeparator(at: number) {
    const character = text.charAt(at);
    if (character === "\n") line += 1;
    else if (character === "[" && list === "none" && rowCount === 0) list = "open";
    else if (character === "]" && list === "open") list = "closed";
    else if (!/[\s,]/.test(character)) {
      const found = excerpt(text.slice(at));
      if (list === "closed") throw faultAt(here(), `has ${found} after the end of the list. Remove it.`);
      throw faultAt(here(), `is not a JSON object: it has ${found}. Write each row as {"question": "..."}.`);
    }
  }

  function takeRows(): FileRow[] {
    const rows: FileRow[] = [];
    let at = 0;
    while (at < text.length) {
      if (text[at] !== "{" || list === "closed") {
        passSeparator(at);
        at += 1;
        continue;
      }
      const place = here();
      const end = objectEnd(text, at, place);
      if (end === -1) break;
      const source = text.slice(at, end);
      rows.push(parseRow(source, place));
      rowCount += 1;
      line += countLineBreaks(source);
      at = end;
    }
    text = text.slice(at);
    return rows;
  }

  for await (const chunk of chunks) {
    text += chunk;
    const rows = takeRows();
    if (rows.length > 0) yield rows;
    requireRowEnds(
      here(),
      text.length,
      `${FIX} The rows belong in a list at the top of the file, or one on each line.`,
    );
  }
  if (text !== "") throw faultAt(here(), `starts a row that is not valid JSON: it never ends. ${FIX}`);
  if (list === "open") throw faultAt(here(), "ends the file before the list's closing bracket. Is the file cut short?");
}
