/** The fixtures were written by pyarrow, openpyxl and XlsxWriter. */
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/base/limits.ts";
import { example, read } from "../support/dataset-files.ts";

const fixture = (name) => readFileSync(new URL(`files/${name}`, import.meta.url));

describe("Parquet", () => {
  test("keeps each type's value, across row groups", async () => {
    const { examples } = await read("a.parquet", fixture("types.parquet"));
    expect(examples.map(({ input }) => JSON.stringify(input))).toEqual([
      '{"q":"café\\nau lait","2024":1,"ratio":0.5,"ok":true,"day":"2024-05-01","at":"2024-05-01T09:30:00.000Z","price":1.25,"bytes":"/wA=","chat":[{"role":"user","content":"Hi"}]}',
      '{"q":"b","2024":9007199254740993,"ratio":null,"ok":false,"day":null,"at":null,"price":null,"bytes":"plain","chat":[]}',
      '{"q":null,"2024":null,"ratio":null,"ok":null,"day":null,"at":null,"price":null,"bytes":null,"chat":null}',
    ]);
    expect(examples[0].output).toEqual({ answer: "007" });
  });

  test("from pandas loses its row numbers, gzipped or not", async () => {
    const { examples, warnings } = await read("a.parquet.gz", gzipSync(fixture("filtered.parquet")));
    expect(examples[1]).toEqual(example({ q: "b" }, { answer: "2" }));
    expect(warnings).toEqual([expect.stringContaining("left out as row numbers")]);
  });

  test("gives decimals, 32-bit floats, times of day and JSON as they were written, at any depth", async () => {
    const { examples } = await read("a.parquet", fixture("numbers.parquet"));
    expect(examples.map(({ input }) => JSON.stringify(input))).toEqual([
      '{"sum":98765432109.87,"serial":12345678901234567891,"cents":-0.05,"score":0.1,"opens":"09:30:00","raw":{"b":9007199254740993,"1":2},"parts":[{"weight":0.7,"2":1.1},null],"rates":{"a":3.14}}',
      '{"sum":0,"serial":-100,"cents":100,"score":16777216,"opens":"23:59:59.250","raw":null,"parts":[],"rates":null}',
    ]);
  });

  test("loses its rows of nulls, and each level of an index that holds row numbers", async () => {
    const { examples, warnings } = await read("a.parquet", fixture("grouped.parquet"));
    expect(examples).toEqual([example({ q: "a" }, { answer: "1" }), example({ q: "b" }, { answer: null })]);
    expect(warnings).toEqual([0, 1].map((level) => expect.stringContaining(`__index_level_${level}__ was left out`)));
  });

  test("keeps an index of times", async () => {
    const { examples } = await read("a.parquet", fixture("dated.parquet"));
    expect(examples).toEqual([example({ q: "a", __index_level_0__: "2024-05-01T00:00:00.000Z" })]);
  });

  test("with two columns of one name is refused", async () => {
    await expect(read("a.parquet", fixture("repeated.parquet"))).rejects.toThrow('The file names two columns "answer"');
  });
});

describe("a workbook", () => {
  const workbook = fixture("questions.xlsx");

  test("gives the cells of its first table as text", async () => {
    const { examples, warnings } = await read("a.xlsx", workbook);
    const times = { day: "2024-05-01", at: "2024-05-01T09:30:00", time: "09:30:00" };
    expect(examples).toEqual([
      example({ q: " café\nau lait", ...times, ok: "TRUE", n: "0.3" }, { answer: "007" }),
      example({ q: "b", day: "", at: "", time: "", ok: "FALSE", n: "1234567890123" }, { answer: "4" }),
    ]);
    expect(warnings).toEqual([
      expect.stringContaining('"May" was read, and not "Cover", "No header", "Stray"'),
      expect.stringContaining("Row 3 was read as the header"),
    ]);
  });

  test("passes over a cover whose one column is not the first", async () => {
    const parts = unzipSync(workbook);
    const cover = "xl/worksheets/sheet2.xml";
    parts[cover] = Buffer.from(
      Buffer.from(parts[cover])
        .toString()
        .replaceAll(/r="A(?=\d)/g, 'r="B'),
    );
    expect((await read("a.xlsx", Buffer.from(zipSync(parts)))).examples).toEqual(
      (await read("a.xlsx", workbook)).examples,
    );
  });

  test("gives a named sheet, with named columns", async () => {
    const { examples } = await read("a.xlsx", workbook, {}, { sheet: "No header", columns: ["q", "answer"] });
    expect(examples[0]).toEqual(example({ q: "What is two and two?" }, { answer: "4" }));
  });

  test.each([
    ["June", /no sheet "June". Its sheets are "Empty", "Cover", "May"/],
    ["No header", /^Row 1 reads like data/],
    ["Stray", /^Row 4 has 3 cells/],
  ])("is refused at the sheet %s", async (sheet, message) => {
    await expect(read("a.xlsx", workbook, {}, { sheet })).rejects.toThrow(message);
  });

  const answersIn = async (name, sheet) =>
    (await read("a.xlsx", fixture(name), {}, { sheet })).examples.map(({ output }) => output.answer);

  test("passes over hidden sheets, unless one is named", async () => {
    const { warnings } = await read("a.xlsx", fixture("shown.xlsx"));
    expect(warnings[0]).toContain('"Merged" was read, and not "Hidden", "Very hidden"');
    expect(await answersIn("shown.xlsx", "Hidden")).toEqual(["hidden"]);
  });

  test("gives a cell that is merged downwards to each row beside it, and makes no row of extra height", async () => {
    const { examples } = await read("a.xlsx", fixture("shown.xlsx"));
    expect(examples.map(({ input, output }) => [input.category, input.q, output.answer])).toEqual([
      ["late", "a", "1"],
      ["late", "b", "2"],
      ["", "c", "3"],
      ["lost", "d", "4"],
    ]);
  });

  test("is refused where its header has a second row, unless that is only extra height", async () => {
    await expect(answersIn("office.xlsx", "Two rows")).rejects.toThrow(
      "Row 2 has a cell that is merged with the header",
    );
    expect(await answersIn("office.xlsx", "Tall")).toEqual(["a1"]);
  });

  test("shows padded codes and durations as the sheet does, and any other number in full", async () => {
    const codes = ["00123", "98765", "00123-4567", "ID-0042"];
    const durations = ["26:30", "2:00", "1450:00:00", "45:00"];
    expect(await answersIn("shown.xlsx", "Formats")).toEqual([
      ...codes,
      ...durations,
      "0.25",
      "1234.567",
      "1234.5",
      "",
    ]);
  });

  test("gives an amount in full, whatever letters its currency has", async () => {
    const amounts = ["1234.5", "1234.5", "1234.5", "250000000.75", "0.123456789012", "-3"];
    expect(await answersIn("office.xlsx", "Currencies")).toEqual([...amounts, "2023-03-15"]);
  });

  test("keeps the text of a formula's result, and the dates of the 1904 calendar", async () => {
    const answers = ["a &amp; <b>", "2024-05-01", "09:30:00", "26:30", "2"];
    expect(await answersIn("calculated.xlsx", "Results")).toEqual(answers);
  });

  test.each([
    ["shown.xlsx", "Formulas"],
    ["calculated.xlsx", "Zeros"],
  ])("is refused where a formula has no saved result: %s", async (name, sheet) => {
    await expect(answersIn(name, sheet)).rejects.toThrow(
      `Cell B3 of "${sheet}" has a formula with no saved result. Open`,
    );
  });

  test("is read though its formatting reaches the last column", async () => {
    expect(await answersIn("shown.xlsx", "Wide")).toEqual(["1"]);
  });

  test.each([
    [undefined, "A sheet holds only a chart"],
    ["Long", "A sheet is formatted far beyond its table"],
  ])("names what keeps it from being read: sheet %s", async (sheet, message) => {
    await expect(answersIn("calculated.xlsx", sheet)).rejects.toThrow(message);
  });

  test("that would unpack past the limit is refused by its list of contents", async () => {
    const archive = Buffer.from(zipSync(unzipSync(workbook), { level: 0 }));
    const sizeInListing = archive.indexOf("PK\x01\x02") + 24;
    archive.writeUInt32LE(LIMITS.wholeFileBytes, sizeInListing);
    await expect(read("a.xlsx", archive)).rejects.toThrow("unpacks to more than the limit of 128 MiB");
  });
});

describe("JSON that is one object", () => {
  const rows = '[{"q":"a","answer":1},{"q":"b","answer":null}]';
  const expected = [example({ q: "a" }, { answer: 1 }), example({ q: "b" }, { answer: null })];

  test.each([
    [`{"name":"x","tags":["y"],"examples":${rows}}`, undefined],
    [`{"data":{"items":${rows}}}`, undefined],
    [`{"train":[{"q":"other"}],"test":${rows}}`, "test"],
    ['{"q":{"7":"a","2":"b"},"answer":{"7":1,"2":null}}', undefined],
    ['{"7":{"q":"a","answer":1},"2":{"q":"b","answer":null}}', undefined],
    ['{"columns":["q","answer"],"index":[7,2],"data":[["a",1],["b",null]]}', undefined],
    ['{"columns":["q","answer"],"data":[["a",1],["b",null]]}', undefined],
  ])("gives its rows: %s", async (content, path) => {
    expect((await read("a.json", content, {}, { rows: path })).examples).toEqual(expected);
  });

  test.each([
    [`{"train":${rows},"test":${rows}}`, undefined, /several lists.*one of "train", "test"/],
    [`{"train":${rows}}`, "test", /no list of rows at "test".*"train"/],
    ['{"q":"a"}', undefined, /no list of rows in it/],
    ['{"rows":[{"q":1},2]}', undefined, /^Row 2 is not a JSON object/],
    ['{"columns":["answer"],"index":["a"],"data":[[1]]}', undefined, /index.*reset_index/],
    ['{"columns":["q","answer"],"data":[["a",1],["b"]]}', undefined, /^Row 2 does not have one value for each/],
    ['{"columns":["q","q"],"data":[["a","b"]]}', undefined, /names two columns "q"/],
    ['{"rows":[{"q":1}', undefined, /cannot be read as JSON/],
  ])("is refused: %s", async (content, path, message) => {
    await expect(read("a.json", content, {}, { rows: path })).rejects.toThrow(message);
  });
});

test.each([
  ["a.parquet", fixture("types.parquet").subarray(0, -20), /cannot be read as Parquet/],
  ["a.xlsx", "q\n1\n", /cannot be read as an Excel workbook/],
  ["a.csv", fixture("questions.xlsx"), /is not text|bytes are not/],
  ["a.jsonl.gz", gzipSync('{"q":1}').subarray(0, -9), /gzip data is damaged/],
])("a damaged %s is refused", async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});

describe("gzip of several members", () => {
  const [first, second] = [gzipSync("q,answer\na,"), gzipSync("1\nb,2\n")];

  test("is read to its end", async () => {
    const { examples } = await read("A.CSV.GZ", Buffer.concat([first, second]));
    expect(examples).toEqual([example({ q: "a" }, { answer: "1" }), example({ q: "b" }, { answer: "2" })]);
  });

  test.each([1, 200_000])("is refused where %i zero bytes lie between them", async (count) => {
    const content = Buffer.concat([first, Buffer.alloc(count), second]);
    await expect(read("a.csv.gz", content)).rejects.toThrow("gzip data is damaged");
  });
});

test("gzip that unpacks past the limit is refused before any row is read", async () => {
  const member = gzipSync(Buffer.alloc(LIMITS.uploadBytes / 256, "not JSON"));
  const content = Buffer.concat(Array.from({ length: 257 }, () => member));
  await expect(read("a.jsonl.gz", content)).rejects.toThrow("unpacks to more than the limit of 1 GiB");
});
