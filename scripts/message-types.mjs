import { WHO } from "./locales.mjs";

/** @typedef {Map<string, Tree | string>} Tree */

const TYPES = { string: "string", number: "number", who: "Who" };

const HEAD = `// Made from locales/en.ftl by \`npm run locales\`. Do not edit it.

/** What a name stands for, since some languages give the computer an article. "you" is the terminal's player. */
export type Who = ${WHO.map((who) => `"${who}"`).join(" | ")};

const text: string = "";
/** With symbol in its type, one that is not given its arguments cannot pass for text in a template. */
type Takes<Arguments> = ((args: Arguments) => string) & symbol;
const takes = <Arguments>() => ((_: Arguments) => text) as Takes<Arguments>;

/** The shape of a catalogue. */
export const MESSAGES = `;

/** @param {string} key */
const quoted = (key) => (key.includes("-") ? `"${key}"` : key);

/**
 * @param {Tree | string} node
 * @returns {string}
 */
function printed(node, indent = "") {
  if (typeof node === "string") return node;
  const lines = [...node].map(
    ([key, child]) => `${indent}  ${quoted(key)}: ${printed(child, `${indent}  `)},\n`,
  );
  return `{\n${lines.join("")}${indent}}`;
}

/**
 * The text of src/i18n/messages.ts, in which each `_` of an id is a step into an object.
 * @param {import("./locales.mjs").Signatures} signatures
 */
export function messageTypes(signatures) {
  /** @type {Tree} */
  const root = new Map();
  for (const [id, signature] of signatures) {
    const steps = id.split("_");
    const last = steps.pop() ?? "";
    /** @type {Tree | string} */
    let parent = root;
    for (const step of steps) {
      if (typeof parent === "string") break;
      parent = parent.get(step) ?? parent.set(step, new Map()).get(step) ?? parent;
    }
    if (typeof parent === "string" || parent.has(last))
      throw new Error(`locales/en.ftl: ${id} and another id begin one with the other. Rename one.`);
    const args = [...signature].map(([name, { kind }]) => `${quoted(name)}: ${TYPES[kind]}`);
    parent.set(last, args.length > 0 ? `takes<{ ${args.join("; ")} }>()` : "text");
  }
  return `${HEAD}${printed(root)};\n`;
}
