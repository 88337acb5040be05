/** What can be told from a column's name. */
const REFERENCE_NAME = /^(answer|expected(answer|output)?|groundtruth|ideal|label|outputs?|reference|target)$/;
const OTHER_USUAL_NAME = /^(context|externalid|id|inputs?|prompt|query|question|text)$|^(input|output|metadata)\../;
const ID_NAME = /^(#|(example|question|row|case|test)?(id|no\.?)|idx|index|nr\.?|row|uuid)$/;

const plain = (name: string) => name.toLowerCase().replaceAll(/[\s_-]/g, "");

export const isReferenceName = (name: string) => REFERENCE_NAME.test(plain(name));

export const isUsualName = (name: string) => isReferenceName(name) || OTHER_USUAL_NAME.test(plain(name));

export const isIdName = (name: string) => ID_NAME.test(plain(name));
