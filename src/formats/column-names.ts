/** What can be told from a column's name. */
const REFERENCE_NAME = /^(answer|expected(answer|output)?|groundtruth|ideal|label|outputs?|reference|target)$/;
const OTHER_USUAL_NAME =
  /^(context|externalid|id|inputs?|instruction|problem|prompt|query|question|review|sentence|text)$|^(input|output|metadata)\../;
const ID_NAME = /(^q?|[\s_-])(id|no\.?|nr\.?|#)$|^(idx|index|row|uuid)$/i;

const plain = (name: string) => name.toLowerCase().replaceAll(/[\s_-]/g, "");

export const isReferenceName = (name: string) => REFERENCE_NAME.test(plain(name));

export const isUsualName = (name: string) => isReferenceName(name) || OTHER_USUAL_NAME.test(plain(name));

export const isIdName = (name: string) => ID_NAME.test(name.replace(/(?<=[a-z])I[Dd]$/, " id"));
