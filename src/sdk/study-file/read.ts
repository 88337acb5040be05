import { existsSync, statSync } from "node:fs";
import { basename, parse } from "node:path";
import { AssayError } from "../../base/errors.ts";
import { formatBytes, LIMITS } from "../../base/limits.ts";
import { expandSpec } from "../../core/studies/apply/expand.ts";
import { blame, mistake, parseSpec, type Path } from "../../core/studies/apply/mistakes.ts";
import { LOOKS_LIKE_A_PATH, type Spec } from "../../core/studies/apply/spec.ts";
import { sharedPathOf } from "../git.ts";
import { findImageFiles } from "./images.ts";
import { readOwnCode } from "./own-code.ts";
import { besideSource, readSmallFile, readSource, type StudySource } from "./source.ts";

export type StudyFile = Awaited<ReturnType<typeof readStudy>>;

/** The keys that a dotted path stands for. A prompt's name may hold dots of its own. */
function pathOf(dotted: string, { content }: StudySource): Path {
  const names = Object.keys((content as Partial<Spec>).prompts ?? {}).filter((name) =>
    `${dotted}.`.startsWith(`prompts.${name}.`),
  );
  const [name] = names.toSorted((a, b) => b.length - a.length);
  const start = name === undefined ? [] : ["prompts", name];
  const rest = dotted.slice(start.join(".").length).split(".").filter(Boolean);
  return [...start, ...rest.map((key) => (/^\d+$/.test(key) ? Number(key) : key))];
}

/** Gives a refusal of the spec the line of the value at fault. */
export function withLine(source: StudySource, error: unknown): unknown {
  if (!(error instanceof AssayError) || !error.field?.startsWith("spec.")) return error;
  const path = pathOf(error.field.slice("spec.".length), source);
  return source.mistake(path, error.problem);
}

function findDatasetFile(source: StudySource, given: Spec["dataset"]) {
  const dataset = typeof given === "string" ? { file: given } : given;
  if (!dataset.file) return { dataset, datasetFile: null };
  const path = besideSource(source, dataset.file);
  const info = statSync(path, { throwIfNoEntry: false });
  if (!info?.isFile()) throw mistake(["dataset"], `There is no file ${path}. Paths are relative to the study file.`);
  if (info.size > LIMITS.uploadBytes) {
    throw mistake(["dataset"], `${path} is over the limit of ${formatBytes(LIMITS.uploadBytes)}. Split it.`);
  }
  return { dataset: { ...dataset, file: basename(path) }, datasetFile: path };
}

async function readPrompts(source: StudySource, entries: Spec["prompts"]) {
  const prompts: [string, Spec["prompts"][string]][] = [];
  const promptFiles: string[] = [];
  async function read(path: Path, file: string): Promise<string> {
    promptFiles.push(besideSource(source, file));
    // Editors end a file with a line break of their own accord.
    return (await blame(path, readSmallFile(besideSource(source, file)))).replace(/\n$/, "");
  }
  for (const [name, entry] of Object.entries(entries)) {
    const path = ["prompts", name];
    if (typeof entry === "string") {
      const isFile = LOOKS_LIKE_A_PATH.test(entry) || existsSync(besideSource(source, entry));
      prompts.push([name, [{ role: "USER", content: isFile ? await read(path, entry) : entry }]]);
    } else {
      const listPath = Array.isArray(entry) ? path : [...path, "messages"];
      const messages = (Array.isArray(entry) ? entry : entry.messages).map(async ({ role, content, file }, index) => ({
        role,
        content: file ? await read([...listPath, index], file) : content,
      }));
      const whole = await Promise.all(messages);
      prompts.push([name, Array.isArray(entry) ? whole : { ...entry, messages: whole }]);
    }
  }
  return { prompts: Object.fromEntries(prompts), promptFiles };
}

/** Reads a study, its prompts and its code into a spec, and finds every mistake that can be found without a server. */
export async function readStudy(source: StudySource) {
  const { file } = source;
  const given = parseSpec(source.content, (path, problem) => source.mistake(path, problem));
  try {
    const { dataset, datasetFile } = findDatasetFile(source, given.dataset);
    const { prompts, promptFiles } = await readPrompts(source, given.prompts);
    const { codeOf, ...ownCode } = await readOwnCode(source, given);
    const imageFiles = await blame(["dataset"], findImageFiles(datasetFile, dataset));
    const images = imageFiles.paths.size > 0 && { images: { ...imageFiles.named, ...dataset.images } };
    const name = given.name ?? parse(file).name;
    const path = given.name === undefined && { studyFile: await sharedPathOf(file) };
    const spec: Spec = {
      ...given,
      ...ownCode,
      name,
      dataset: { ...dataset, ...images },
      prompts,
      metadata: { ...path, ...given.metadata },
    };
    const { candidates, evaluators } = await expandSpec(spec);
    const code = codeOf([...candidates.map(({ model }) => model), ...evaluators]);
    const ownFiles = [...promptFiles, ...code.flatMap(({ body }) => (typeof body === "string" ? body : []))];
    return {
      source,
      name,
      spec,
      datasetFile,
      imageFiles,
      ownFiles,
      metrics: spec.metrics,
      candidates,
      evaluators,
      code,
    };
  } catch (error) {
    throw withLine(source, error);
  }
}

export async function readStudyFile(file: string): Promise<StudyFile> {
  return readStudy(await readSource(file));
}
