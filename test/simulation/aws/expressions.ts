// DynamoDB's conditions and updates, as far as attributes at an item's top level go. Any other syntax is thrown.

/** Text sorts by its code points, as its UTF-8 does, and not as JavaScript would have it. */
export function compare(a, b) {
  if (a === b) return 0;
  if (typeof a !== typeof b) return NaN;
  if (typeof a === "number") return a - b;
  let at = 0;
  while (a.charCodeAt(at) === b.charCodeAt(at)) at += 1;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

const COMPARISONS = {
  "=": (order) => order === 0,
  "<>": (order) => order !== 0,
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
  ">": (order) => order > 0,
  ">=": (order) => order >= 0,
};

const FUNCTIONS = {
  attribute_exists: (value) => value !== undefined,
  attribute_not_exists: (value) => value === undefined,
  begins_with: (value, start) => typeof value === "string" && value.startsWith(start),
};

function unreadable(text) {
  throw new Error(`The tables in memory cannot read "${text}"`);
}

export const nameIn = (input, word) =>
  word.startsWith("#") ? (input.ExpressionAttributeNames?.[word] ?? unreadable(word)) : word;

export const valueIn = (input, word) => input.ExpressionAttributeValues?.[word] ?? unreadable(word);

/** An operand is a function of the request, which gives a function of the item. So is each part of a condition. */
function operand(word) {
  if (!/^[#:]?\w+$/.test(word)) unreadable(word);
  return (input) => {
    const known = word.startsWith(":") ? valueIn(input, word) : nameIn(input, word);
    return word.startsWith(":") ? () => known : (item) => item[known];
  };
}

const combining = (parts, holds) => (input) => {
  const [a, b, c] = parts.map((part) => part(input));
  return (item) => holds(a(item), b?.(item), c?.(item));
};

function parse(text) {
  // The AND of a BETWEEN joins no two conditions.
  for (const [word, holds] of [
    [/^(.+?) OR (.+)$/, (a, b) => a || b],
    [/^(.+?)(?<!BETWEEN \S+) AND (.+)$/, (a, b) => a && b],
  ]) {
    const sides = word.exec(text)?.slice(1);
    if (sides) return combining(sides.map(parse), holds);
  }
  const [, name, list] = /^(\w+)\((.+)\)$/.exec(text) ?? [];
  if (FUNCTIONS[name]) return combining(list.split(/, */).map(operand), FUNCTIONS[name]);
  const range = /^(\S+) BETWEEN (\S+) AND (\S+)$/.exec(text)?.slice(1);
  if (range)
    return combining(range.map(operand), (x, from, to) => compare(x, from) >= 0 && compare(x, to) <= 0);
  const [, left, sign, right] = /^(\S+) (\S+) (\S+)$/.exec(text) ?? [];
  const holds = COMPARISONS[sign] ?? unreadable(text);
  return combining([left, right].map(operand), (a, b) => holds(compare(a, b)));
}

const parsed = new Map();

/** The test of an item that this condition of this request stands for. */
export function conditionIn(input, text) {
  if (!parsed.has(text)) parsed.set(text, parse(text));
  return parsed.get(text)(input);
}

/** The item after the request's `UpdateExpression`. */
export function updated(item, input) {
  const result = { ...item };
  for (const clause of input.UpdateExpression.split(/ +(?=(?:SET|ADD|REMOVE) )/)) {
    const [, verb, actions] = /^(SET|ADD|REMOVE) (.+)$/.exec(clause) ?? unreadable(clause);
    for (const action of actions.split(",")) {
      const [, field, value] = /^ *(#?\w+)(?: =)?(?: (:\w+))? *$/.exec(action) ?? unreadable(action);
      const name = nameIn(input, field);
      if (verb === "REMOVE") delete result[name];
      else result[name] = verb === "SET" ? valueIn(input, value) : (item[name] ?? 0) + valueIn(input, value);
    }
  }
  return result;
}
