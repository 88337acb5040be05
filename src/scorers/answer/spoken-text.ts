import { isJsonObject, toText, type Json } from "../../base/json.ts";
import { jsonIn, mendedJson } from "../json-in-text.ts";
import { usualField } from "../subject.ts";
import { withoutDigressions } from "./digressions.ts";

const LONGEST_MENDED = 10_000;
const COMMENTARY = /reason|explanation|rationale|justification|thought|thinking|steps|analysis|confidence/i;
/** What a server may leave in a reply: a chat template's tokens, and GSM8K's notes to a calculator. */
const LEFTOVER = /<\|(?!\w{3,5}_of_box)\w{1,30}\|>|<\/s>|<end_of_turn>|<<[\d\s+*/().-]{1,80}=[\d.-]{1,30}>>/g;

function objectIn(reply: Json): Json | undefined {
  if (typeof reply !== "string") return reply;
  const isPython = reply.length <= LONGEST_MENDED && /^\s*\{\s*'/.test(reply);
  return isPython ? mendedJson(reply) : /^\s*[{`]/.test(reply) ? jsonIn(reply) : undefined;
}

/** The field that is named as the answer, or else the only one that is no comment on it. */
function answerField(json: Json | undefined): Json | undefined {
  if (!isJsonObject(json)) return undefined;
  const fields = Object.entries(json);
  const said = fields.length === 1 ? fields : fields.filter(([name]) => !COMMENTARY.test(name));
  return usualField(json, "answer") ?? (said.length === 1 ? said[0]?.[1] : undefined);
}

/** The text of a reply, or of its answer field where it is JSON. */
export function spokenText(reply: Json): string {
  const text = toText(answerField(objectIn(reply)) ?? reply);
  return withoutDigressions(text.replaceAll("\r\n", "\n")).replaceAll(LEFTOVER, "").trim();
}
