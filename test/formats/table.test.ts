import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { read, workbookOf } from "../support/dataset-files.ts";

describe("a table with no header", () => {
  const tsv = "What is two and two?\t4\nWell, what is one and one?\t2\n";

  test.each([tsv, "red\t1\nblue\t2\n", "Who wrote it?\tHomer\nWhere is it?\tRome\n"])(
    "is refused: %j",
    async (content) => {
      await expect(read("a.tsv", content)).rejects.toThrow(/^Line 1 reads like data.*option columns/);
    },
  );

  test.each([tsv, `q\tanswer\n${tsv}`])("keeps its first example once the columns are named: %j", async (content) => {
    const { examples } = await read("a.csv", content, {}, { columns: ["q", "answer"] });
    expect(examples.map(({ output }) => output)).toEqual([{ answer: "4" }, { answer: "2" }]);
  });

  const reviews = (count) => Array.from({ length: count }, (_, at) => `film ${at},mood ${at % 20}\n`).join("");

  test.each([
    ["great movie,positive\nawful plot,negative\nloved it,positive\n", "positive"],
    [reviews(500), "mood 0"],
    [Array.from({ length: 128 }, (_, at) => `request ${at},intent ${at % 77}\n`).join(""), "intent 0"],
    ["where is it,question\nthanks,praise\nwhen,question\n", "question"],
  ])("is refused where its first row has a label of the rows below: %#", async (content, label) => {
    const message = `Line 1 reads like data, not a header: it has "${label}". Name the columns with the option columns`;
    await expect(read("a.csv", content)).rejects.toThrow(message);
    await expect(read("a.xlsx", workbookOf(Papa.parse(content.trim()).data))).rejects.toThrow("Row 1 reads like data");
  });

  test.each([
    ["once in a large file", `review,mood\nso so,mood\n${reviews(500)}`],
    ["in the headers of joined files", `review,mood\n${reviews(2)}\uFEFFreview,mood\n${reviews(2)}`],
    ["in another column", "review,mood\nmood,review\n"],
    ["beside a sentence and a usual name", "id,Was it any good?\n1,Was it any good?\n2,no\n"],
    ["beside a usual name", "text,spam\nwin now,spam\nhello,ham\n"],
  ])("has one though a name recurs %s", async (_, content) => {
    const [{ input }] = (await read("a.csv", content)).examples;
    expect(content.split("\n")[0]).toBe(Object.keys(input).join());
  });

  test.each([
    ["a.txt", "What is 2+2, roughly?\nWho wrote Emma, again?\nWell, why not?\n"],
    ["a.csv", "What is 2+2, roughly?\nWho wrote Emma?\nWhere is Lima?\n"],
    ["a.txt", "Write a haiku\nExplain black holes\nTell me a joke\n"],
    ["a.csv", "Largest ocean?,Pacific\nCapital of Peru?,Lima\n"],
    ["a.csv", "translate dog,Hund\ntranslate cat,Katze\ntranslate ice cream,Eis\n"],
    ["a.csv", "AB-1001,Red kettle\nAB-1002,Mug\nCD-2001,Tea towel\n"],
    ["a.csv", "What is it called?,Lima\nName a river,Nile\nName a lake,Como\nName a sea,Red\n"],
    ["a.xlsx", workbookOf(["dog", "cat"].map((word) => [`translate ${word}`, `${word}s`]))],
  ])("is refused where its first row is shaped like the rest: %s %#", async (name, content) => {
    await expect(read(name, content)).rejects.toThrow(/^(Line|Row) 1 reads like data.*option columns.*option header/);
  });

  test.each([
    "country,capital\nPeru,Lima\nNew Zealand,Wellington\n",
    "Country,Capital\nPeru,Lima\nNew Zealand,Wellington\n",
    "Customer message,Expected reply\nWhere is my order,It ships today\nThanks,Any time\n",
    "Product name,Colour\nProduct A,Red\nProduct B,Green\n",
    "Overall level of satisfaction,Main reason for visit\nHigh,Work\nVery low,Holiday\n",
    "How old are you?,What could be better?\n34,The shipping is slow.\n51,Nothing\n22,More colours and sizes\n",
  ])("has one, with no warning, where it stands apart: %j", async (content) => {
    const { examples, warnings } = await read("a.csv", content);
    expect([Object.keys(examples[0].input).join(), warnings]).toEqual([content.split("\n")[0], []]);
  });

  test("is warned of where nothing tells its first row from names", async () => {
    const content = "Peru,Lima\nFrance,Paris\nJapan,Tokyo\n";
    expect((await read("a.csv", content)).warnings).toEqual([
      expect.stringMatching(/^Line 1 was read as the header, though it looks like the rows below.*option columns/),
    ]);
    expect((await read("a.csv", content, {}, { header: true })).warnings).toEqual([]);
    expect((await read("a.csv", content, { output: ["Lima"] })).warnings).toEqual([]);
  });

  test("must fit the names", async () => {
    await expect(read("a.tsv", tsv, {}, { columns: ["q"] })).rejects.toThrow("2 cells, but the option columns has 1");
    await expect(read("a.jsonl", "{}", {}, { columns: ["q"] })).rejects.toThrow("The option columns is for .csv");
  });

  test.each([
    [{ output: ["4"] }, {}],
    [{}, { header: true }],
  ])("has one where the user says so: %j %j", async (keys, options) => {
    expect((await read("a.tsv", tsv, keys, options)).examples).toHaveLength(1);
  });
});

test.each([
  "Report,May 2024\nword,kind,answer\ncat,noun,1\ndog,noun,2\n",
  "Report,May,\n,,\nword,kind,answer\ncat,noun,1\ndog,noun,2\n",
  "Exported:,2024-05-01\ntext,answer\ncat,1\ndog,2\n",
])("a title that fills two cells is passed over: %j", async (content) => {
  expect((await read("a.csv", content)).examples.map(({ output }) => output)).toEqual([
    { answer: "1" },
    { answer: "2" },
  ]);
});

describe("a row that only repeats the header", () => {
  const joined = "q,answer\na,1\n\uFEFFq,answer\nq,2\nq,answer\n";

  test.each([
    ["a.csv", joined, "Line 3"],
    ["a.xlsx", workbookOf(Papa.parse(joined.trim()).data), "Row 3"],
  ])("is left out of %s, with one warning", async (name, content, place) => {
    const { examples, warnings } = await read(name, content);
    expect(examples.map(({ input, output }) => input.q + output.answer)).toEqual(["a1", "q2"]);
    expect(warnings).toEqual([`${place} only repeats the columns' names. Every such row was left out.`]);
  });

  test("stays in a file that is read literally", async () => {
    expect((await read("a.csv", joined, {}, { isLiteral: true })).examples).toHaveLength(4);
  });
});

test.each([',"a, b"', ', "a, b"'])(
  "a quoted cell stays whole where a space follows the other commas: %s",
  async (cell) => {
    const { examples } = await read("a.csv", `answer, q\none, plain\ntwo${cell}\n`);
    expect(examples[1]).toMatchObject({ input: { q: "a, b" }, output: { answer: "two" } });
  },
);
