import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { encode } from "iconv-lite";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { readCsvRows } from "../../src/formats/read-csv.ts";
import { readJsonRows } from "../../src/formats/read-json.ts";
import { readTextFile } from "../../src/formats/text.ts";
import { folderWith } from "../support/cli.ts";
import { example, read } from "../support/dataset-files.ts";

describe("a file gives the same examples as its clean copy", () => {
  const clean = 'q,answer\n"café, s’il\nvous plaît",007\n5" disk,1.10\n';
  const expected = [
    example({ q: "café, s’il\nvous plaît" }, { answer: "007" }),
    example({ q: '5" disk' }, { answer: "1.10" }),
  ];
  const delimited = (delimiter) => clean.replaceAll(/,(?! )/g, delimiter);
  const rows = expected.map(({ input, output }) => ({ ...input, ...output }));
  const jsonLines = rows.map((row) => JSON.stringify(row)).join("\n");

  test.each([
    ["clean", "a.csv", clean],
    ["a byte-order mark", "a.CSV", `\uFEFF${clean}`],
    ["CRLF", "a.csv", clean.replaceAll("\n", "\r\n")],
    ["CR", "a.csv", clean.replaceAll("\n", "\r")],
    ["mixed line ends", "a.csv", clean.replaceAll(/(?<=\d)\n/g, "\r\n")],
    ["no last line end", "a.csv", clean.trimEnd()],
    ["semicolons", "a.csv", delimited(";")],
    ["a delimiter hint", "a.csv", `sep=;\n${delimited(";")}`],
    ["a space after each delimiter", "a.csv", delimited(", ")],
    ["commas in a .tsv", "a.tsv", clean],
    ["a space after most delimiters", "a.csv", delimited(", ").replace(", 1.10", ',"1.10"')],
    ["tabs", "a.tsv", delimited("\t")],
    ["UTF-16", "a.csv", encode(`\uFEFF${delimited("\t")}`, "utf-16le")],
    ["Excel's Unicode Text", "a.txt", encode(`\uFEFF${delimited("\t").replaceAll("\n", "\r\n")}`, "utf-16le")],
    ["Excel's tab-delimited text", "a.TXT", encode(delimited("\t"), "windows-1252")],
    ["commas in a .txt", "a.txt", clean],
    ["big-endian UTF-16", "a.csv", encode(`\uFEFF${clean}`, "utf-16be")],
    ["Windows-1252", "a.csv", encode(clean, "windows-1252")],
    ["empty rows", "a.csv", `\n${clean.replace("007\n", "007\n,\n \n")},\n\n`],
    ["a title", "a.csv", `Support questions\n\n${clean}`],
    ["a padded title", "a.csv", `Questions, May;\n;\n${delimited(";")}`],
    ["empty columns", "a.csv", clean.replaceAll(/(?<=\d|answer)\n/g, ",,\n")],
    ["row numbers from pandas", "a.csv", `,${clean.replace('"café', '0,"café').replace('5" disk', '1,5" disk')}`],
    ["spaces in the header", "a.csv", clean.replace("q,answer", " q , answer")],
    ["JSON Lines", "a.jsonl", jsonLines],
    ["gzip", "a.jsonl.gz", gzipSync(jsonLines)],
    ["gzip under the plain name", "a.csv", gzipSync(clean)],
    ["JSON Lines from Windows", "a.ndjson", `\uFEFF${jsonLines.replace("\n", "\r\n\r\n")}\r\n`],
    ["JSON Lines named .json", "a.json", jsonLines],
    ["rows under a key in Windows-1252", "a.json", encode(JSON.stringify({ rows }), "windows-1252")],
    ["an indented list", "a.json", JSON.stringify(rows, null, 2)],
  ])("%s", async (_, name, content) => {
    expect((await read(name, content)).examples).toEqual(expected);
  });

  test.each(["utf-8", "windows-1252"])("%s whose first accent comes after five megabytes", async (encoding) => {
    const content = `q\n${`${"is it in the town? ".repeat(500)}\n`.repeat(550)}café\n`;
    const { examples } = await read("a.csv", encode(content, encoding));
    expect(examples.at(-1).input).toEqual({ q: "café" });
  });
});

test("warnings say what was assumed", async () => {
  const { warnings } = await read(
    "a.csv",
    encode("My export\n,q,answer\n0,the café’s menu,1\n1,tea,2\n", "windows-1252"),
  );
  expect(warnings).toEqual([
    expect.stringContaining("read as windows-1252"),
    expect.stringContaining("Line 2 was read as the header"),
    expect.stringContaining("left out as row numbers"),
  ]);
});

test("a study or a prompt is never read by a guess", async () => {
  const folder = await folderWith({ wide: encode("\uFEFFŁódź", "utf-16le"), narrow: encode("Łódź", "windows-1250") });
  expect(await readTextFile(join(folder, "wide"))).toBe("Łódź");
  await expect(readTextFile(join(folder, "narrow"))).rejects.toThrow("narrow is not UTF-8 or UTF-16. Save it as");
});

test("valid UTF-8 is never taken for anything else", async () => {
  const path = join(await folderWith({}), "text");
  const unit = fc.constantFrom("the thing is in the ", "\x1b[31m", "\x1b$B", "~{", "\0", "BM", "é", "ж", "日", "😀");
  const run = fc.tuple(unit, fc.oneof(fc.constant(1), fc.nat(5000))).map(([text, count]) => text.repeat(count));
  const readsBack = fc.asyncProperty(fc.array(run, { maxLength: 4 }), async (runs) => {
    const text = `BMI,${runs.join("")}`;
    await writeFile(path, text);
    expect(await readTextFile(path)).toBe(text);
  });
  await fc.assert(readsBack, { numRuns: 50 });
});

test.each([
  ["Total,,0.3", 2, "Line 4 holds the totals of the rows above it, and was left out."],
  ["Total,,0.4", 3, "Line 4 was read as an example. If it is a row of totals, delete it."],
  ["Total,Summe,0.3", 3, "Line 4 was read as an example. If it is a row of totals, delete it."],
  ["Total,,0.3\nthree,drei,1", 4, undefined],
])("a last row of totals goes only if it adds up: %j", async (end, count, warning) => {
  const { examples, warnings } = await read("a.csv", `word,answer,weight\none,eins,0.1\ntwo,zwei,0.2\n${end}\n`);
  expect([examples.length, warnings[0]]).toEqual([count, warning]);
});

test.each([
  "text,label\nHello,0\nSubtotal,1\nTotal,1",
  "word,id\nNet,1\nTax,2\nTotal,3",
  "field,answer,note\nNet,40,\nTax,2,rounded\nTotal,42,",
])("a complete example named Total stays, though its numbers add up: %j", async (text) => {
  expect((await read("a.csv", text)).examples).toHaveLength(3);
});

test("a comma in a .txt file of one column is plain text", async () => {
  const { examples } = await read("a.txt", "question\nHello, you\nBye\n");
  expect(examples).toEqual([example({ question: "Hello, you" }), example({ question: "Bye" })]);
});

test("one column whose every cell holds a bar stays one column", async () => {
  const { examples } = await read("a.csv", "command\nls|wc\nps|head\n");
  expect(examples).toEqual([example({ command: "ls|wc" }), example({ command: "ps|head" })]);
});

test.each([
  ["utf-8", "BMI", "22"],
  ["utf-8", "q", "the café is in the town and the thing is in the end of the street and the rest of the thing"],
  ["utf-16be", "q", "plain"],
  ["utf-16le", "q", "plain"],
  ["windows-1251", "вопрос", "Какая столица России? Сколько будет два плюс два?"],
  ["windows-1250", "otázka", "Jaké je hlavní město České republiky? Šest a šest je žádost o součet."],
  ["windows-1252", "name", "naïve"],
  ["windows-1252", "name", "mañana"],
  ["windows-1252", "BMI", "città"],
  ["windows-1252", "name", "café Müller naïve €5"],
  ["gb18030", "question", "中国的首都是哪里，今天天气怎么样"],
  ["cp949", "question", "한국의 수도는 어디입니까"],
  ["shift_jis", "質問", "日本の首都はどこですか"],
])("text in %s is read: %s", async (encoding, name, cell) => {
  const { examples } = await read("a.csv", encode(`${name},answer\n${cell},1\n`, encoding));
  expect(examples).toEqual([example({ [name]: cell }, { answer: "1" })]);
});

test("a list of splits as Python prints it is refused, not taken for one name", async () => {
  const reading = read("a.csv", `q,set\none,"['dev', 'hard']"\n`, { splits: ["set"] });
  await expect(reading).rejects.toThrow("Line 2 has a list of splits that is not JSON");
});

test("values stay as they were written", async () => {
  const long = "你好 café 🙂".repeat(40_000);
  const table = await read("a.csv", `First name,2024,n\n${long}, 1e3 ,007\n`, {}, { header: true });
  expect(JSON.stringify(table.examples[0].input)).toBe(`{"First name":"${long}","2024":" 1e3 ","n":"007"}`);
  const row = '{"z":"4711","7":9007199254740993}';
  expect(JSON.stringify((await read("a.jsonl", row)).examples[0].input)).toBe(row);
});

test.each([
  ["a.csv", "q,a\n3,4,5\n", /^Line 2 has 3 cells, but the header has 2/],
  ["a.csv", 'q,a\n"x\ny",1\n2\n', /^Line 4 has 1 cell,/],
  ["a.csv", "q;a\n1,5;2\n2,5;3;4\n3,5;1\n", /^Line 3 has 3 cells/],
  ["a.csv", "question\nHello, you\nBye, you\n", /^Line 2 has 2 cells, but the header has 1/],
  ["a.csv", 'q,a\n1,2\n"open,3\n4,5\n', /^Line 3 has a quote that is not closed/],
  ["a.csv", 'q,a\n"open,3\n"shut",5\n', /^Line 2 has a quote that is not closed/],
  ["a.csv", "q,q\n1,2\n", /^Line 1 names two columns "q"/],
  ["a.csv", "q,,a\n1,2,3\n", /^Line 2 has a value in column 2, which has no name/],
  ["a.csv", ",q\n0,x\nfirst,y\n", /^Line 3 has a value in column 1, which has no name/],
  ["a.csv", "q,a\n", /no rows/],
  ["a.csv", "", /no rows/],
  ["a.csv", "answer\n1\n", /No column is left for the input/],
  ["a.csv", `${Array.from({ length: 1001 }, (_, index) => `c${index}`).join()}\n`, /limit is 1,000 columns/],
  ["a.csv", "PK\x03\x04\x14\0\x06\0\b\0", /is not text/],
  ["a.xls", "q\n1\n", /must end in one of/],
  ["a.jsonl", '{"q":1}\n{"q":2,}\n', /^Line 2 starts a row that is not valid JSON/],
  ["a.jsonl", '{"q":1}\n\n{"q":"2}\n{"q":3}\n', /^Line 3 starts a row that is not valid JSON/],
  ["a.jsonl", '{"q":NaN}', /^Line 1 starts a row that is not valid JSON: .*NaN.*Write null/],
  ["a.json", '[{\n  "q": NaN,\n  "a": 1\n}]', /^Line 1 starts a row that is not valid JSON: .*NaN.*Write null/],
  ["a.xlsx", "", /^The file is empty/],
  ["a.parquet", "", /^The file is empty/],
  ["a.jsonl", '{"q":1}\n[2]\n', /^Line 2 is not a JSON object/],
  ["a.jsonl", `{"q":${"[".repeat(70)}${"]".repeat(70)}}`, /^Line 1: JSON may nest 64 levels/],
  ["a.jsonl", '{"input":{}}\n{"q":1}\n', /^Line 2 has the key "q"/],
  ["a.json", '[{"q":1},\n{"q":2}', /^Line 2 ends the file before/],
  ["a.json", "[]", /no rows/],
])("refusal %# of %s names the place", async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});

test("a bad byte far into a file is refused, not replaced", async () => {
  const content = Buffer.concat([Buffer.from(`q\ncafé\n${"x\n".repeat(200_000)}`), encode("café\n", "windows-1252")]);
  await expect(read("a.csv", content)).rejects.toThrow("starts as UTF-8, but some of its bytes are not");
});

test("a row that never ends is refused without reading on", async () => {
  async function* endless() {
    yield 'q\n"';
    while (true) yield "x".repeat(4_000_000);
  }
  await expect(Array.fromAsync(readCsvRows(endless(), ",", {}, () => {}))).rejects.toThrow(
    "Line 2 starts a row longer",
  );
});

describe("columns", () => {
  const csv = "id,q,Ground-Truth,topic\n7,x,y,z\n";

  test.each([
    [{}, example({ id: "7", q: "x", topic: "z" }, { "Ground-Truth": "y" })],
    [{ id: "id", metadata: ["topic"] }, example({ q: "x" }, { "Ground-Truth": "y" }, { topic: "z" }, "7")],
    [{ output: ["topic"] }, example({ id: "7", q: "x", "Ground-Truth": "y" }, { topic: "z" })],
    [{ input: ["q", "topic"], metadata: ["topic"] }, example({ q: "x", topic: "z" }, {}, { topic: "z" })],
  ])("chosen as %j", async (keys, expected) => {
    expect((await read("a.csv", csv, keys)).examples).toEqual([expected]);
  });

  test.each(["ideal", "outputs", "expectedOutput", "__expected"])("called %s are the reference", async (name) => {
    expect((await read("a.csv", `q,${name}\nx,y\n`)).examples).toEqual([example({ q: "x" }, { [name]: "y" })]);
  });

  test.each(["icontains:x", "similar(0.8):x", "is-json"])("with promptfoo's assertion %s are none", async (cell) => {
    const { examples, warnings } = await read("a.csv", `text,__expected\nx,${cell}\n`);
    expect(examples).toEqual([example({ text: "x" }, {}, { ["__expected"]: cell })]);
    expect(warnings).toEqual([expect.stringContaining("no reference answers")]);
  });

  test("that are added to an export go where their names say, or else to the metadata", async () => {
    const { examples } = await read("a.csv", "external_id,input.q,cell_types,input.hint,Notes\n7,x,,y,z\n");
    expect(examples).toEqual([example({ q: "x", hint: "y" }, {}, { Notes: "z" }, "7")]);
  });

  test("that are left out are named", async () => {
    const { warnings } = await read("a.csv", csv, { input: ["q"], id: "id" });
    expect(warnings).toEqual(['Left out, as no key names them: "Ground-Truth", "topic".']);
  });

  test("that do not exist are refused", async () => {
    await expect(read("a.csv", csv, { input: ["Q"] })).rejects.toThrow(
      /no column "Q" for the input.*columns are "id", "q"/,
    );
    await expect(read("a.csv", csv, { id: "key" })).rejects.toThrow(/Line 2 .* id column "key"/);
  });

  test.each([
    ['{"id":7,"input":{"q":1},"output":{"a":2}}', example({ q: 1 }, { a: 2 }, {}, "7")],
    ['{"input":"hi","output":"yo"}', example({ input: "hi" }, { output: "yo" })],
    ['{"external_id":null,"input":"hi","output":4,"metadata":{}}', example("hi", 4)],
  ])("of %s", async (row, expected) => {
    expect((await read("a.jsonl", row)).examples).toEqual([expected]);
  });
});

describe("wherever the chunks are cut", () => {
  const text = fc.string({ unit: fc.constantFrom("a", ",", '"', "\n", "\\", "{", "]", ";", " ", "🙂") });
  const rows = fc.array(fc.record({ q: text.map((q) => `.${q}`), a: text }, { noNullPrototype: true }), {
    minLength: 1,
  });
  const size = fc.integer({ min: 1, max: 30 });

  async function* cut(whole, length) {
    for (let at = 0; at < whole.length; at += length) yield whole.slice(at, at + length);
  }
  const fieldsOf = async (batches) => (await Array.fromAsync(batches)).flat().map((row: any) => row.fields);

  test("CSV gives back its rows", async () => {
    const property = fc.asyncProperty(rows, size, fc.constantFrom(",", ";", "\t"), async (given, length, delimiter) => {
      // The reader takes its first megabyte whole, to find the layout.
      const filler = { q: "x".repeat(1024 * 1024), a: "" };
      const whole = Papa.unparse([filler, ...given], { delimiter });
      async function* chunks() {
        yield whole.slice(0, filler.q.length + 8);
        yield* cut(whole.slice(filler.q.length + 8), length);
      }
      expect((await fieldsOf(readCsvRows(chunks(), ",", {}, () => {}))).slice(1)).toEqual(given);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test("JSON gives back its rows", async () => {
    const property = fc.asyncProperty(rows, size, async (given, length) => {
      expect(await fieldsOf(readJsonRows(cut(JSON.stringify(given, null, 1), length), "Line"))).toEqual(given);
    });
    await fc.assert(property, { seed: 1 });
  });
});

test("any text is read or refused, and never faults", async () => {
  const pieces = ["q", "answer", "1", ",", ";", "\t", '"', "\n", "\r", " ", "{", "}", "[", "]", ":", "\\", "\0", "é"];
  const starts = ["", "q,answer\n", "sep=;\n", "external_id,input,input.q,cell_types\n", '{"q":', '[{"input":{}},'];
  const text = fc.tuple(fc.constantFrom(...starts), fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 }));
  const property = fc.asyncProperty(text, fc.constantFrom("a.csv", "a.tsv", "a.jsonl"), async (parts, name) => {
    const outcome = await read(name, parts.join("")).then(
      () => "read",
      (error) => error.name,
    );
    expect(["read", "AssayError"]).toContain(outcome);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
