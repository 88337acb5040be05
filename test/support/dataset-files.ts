import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { readDatasetFile } from "../../src/formats/dataset-file.ts";

/** The examples and warnings of a file with this name and content. */
export async function read(name, content, keys = {}, options = {}) {
  const folder = await mkdtemp(join(tmpdir(), "assay-formats-"));
  try {
    const path = join(folder, "file");
    await writeFile(path, content);
    const warnings = [];
    const choice = { id: null, input: [], output: [], metadata: [], ...keys };
    const reading = readDatasetFile({ path, name, ...options }, choice, (warning) => warnings.push(warning));
    const examples = (await Array.fromAsync(reading)).flatMap((batch) => batch.examples);
    return {
      examples: examples.map(({ place: _, splits, ...rest }) => (splits ? { ...rest, splits } : rest)),
      warnings,
    };
  } finally {
    await rm(folder, { recursive: true });
  }
}

export const example = (input, output = {}, metadata = {}, externalId = null) => ({
  externalId,
  input,
  output,
  metadata,
});

/** The least that makes an xlsx file: one sheet of text cells. */
export function workbookOf(rows) {
  const cell = (text, column, row) => `<c r="${"ABCDEF"[column]}${row + 1}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const lines = rows.map(
    (cells, row) => `<row r="${row + 1}">${cells.map((text, at) => cell(text, at, row)).join("")}</row>`,
  );
  const relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const parts = {
    "[Content_Types].xml": "<Types/>",
    "_rels/.rels": `<Relationships><Relationship Id="book" Type="${relationships}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    "xl/workbook.xml": `<workbook xmlns:r="${relationships}"><sheets><sheet name="Sheet" sheetId="1" r:id="one"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="one" Type="${relationships}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${lines.join("")}</sheetData></worksheet>`,
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, Buffer.from(xml)]))));
}
