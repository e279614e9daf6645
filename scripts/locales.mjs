// Checks the Fluent files. At run time, Fluent would skip what it cannot read without a word.
import { isUtf8 } from "node:buffer";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { lineOffset, parse, Visitor } from "@fluent/syntax";

/** The bot defines these, as its host has chosen. */
const GIVEN_TERMS = ["-command", "-rock", "-paper", "-scissors"];

/** @typedef {{ kind: "string" | "number" | "who", optional: boolean }} Argument */
/** @typedef {Map<string, Map<string, Argument>>} Signatures Each English message's arguments, by its id. */

/** In a comment of en.ftl: `$count (number)`, `$who (who)` or `$count (number, optional)`. */
const DECLARATION = /\$(\w+) \((string|number|who)(, optional)?\)/g;
const PLURALS = ["zero", "one", "two", "few", "many", "other"];
export const WHO = ["member", "computer", "you"];

/** What a message's text depends on. */
class Uses extends Visitor {
  /** @type {Set<string>} */
  variables = new Set();
  /** @type {Set<string>} Variables that are treated as numbers. */
  numbers = new Set();
  /** @type {[variable: string, key: string][]} */
  keys = [];
  /** @type {string[]} Terms, other messages and functions, as they are written. */
  references = [];

  /** @param {import("@fluent/syntax").VariableReference} node */
  visitVariableReference(node) {
    this.variables.add(node.id.name);
  }

  /** @param {import("@fluent/syntax").SelectExpression} node */
  visitSelectExpression(node) {
    if (node.selector.type === "VariableReference") {
      const { name } = node.selector.id;
      for (const { key, default: otherwise } of node.variants) {
        if (key.type === "NumberLiteral") this.numbers.add(name);
        else if (key.name !== "other" || !otherwise) this.keys.push([name, key.name]);
        if (key.type === "Identifier" && key.name !== "other" && PLURALS.includes(key.name))
          this.numbers.add(name);
      }
    }
    this.genericVisit(node);
  }

  /** @param {import("@fluent/syntax").FunctionReference} node */
  visitFunctionReference(node) {
    const [first] = node.arguments.positional;
    if (node.id.name === "NUMBER" && first?.type === "VariableReference")
      this.numbers.add(first.id.name);
    else this.references.push(`${node.id.name}()`);
    this.genericVisit(node);
  }

  /** @param {import("@fluent/syntax").TermReference} node */
  visitTermReference(node) {
    this.references.push(`-${node.id.name}${node.attribute ? `.${node.attribute.name}` : ""}`);
    this.genericVisit(node);
  }

  /** @param {import("@fluent/syntax").MessageReference} node */
  visitMessageReference(node) {
    this.references.push(node.id.name);
  }
}

/**
 * A file's messages. `report` hears of what is wrong with it, whatever English says.
 * @param {Buffer} bytes
 * @param {(line: number, fault: string) => void} report
 */
function messagesIn(bytes, report) {
  const source = new TextDecoder().decode(bytes);
  const lineAt = (offset = 0) => lineOffset(source, offset) + 1;
  if (!isUtf8(bytes) || source.includes("\0")) {
    report(lineAt(source.search(/[\ufffd\0]/)), "This is not UTF-8. Save the file as UTF-8.");
    return [];
  }
  const { body } = parse(source, { withSpans: true });
  const terms = body.flatMap((entry) =>
    entry.type === "Term"
      ? ["", ...entry.attributes.map(({ id }) => `.${id.name}`)].map(
          (end) => `-${entry.id.name}${end}`,
        )
      : [],
  );
  const seen = new Set(GIVEN_TERMS);
  return body.flatMap((entry) => {
    if (entry.type === "Junk")
      for (const { span, message } of entry.annotations) report(lineAt(span?.start), `${message}.`);
    if (entry.type !== "Message" && entry.type !== "Term") return [];

    const id = (entry.type === "Term" ? "-" : "") + entry.id.name;
    const [line, uses] = [lineAt(entry.id.span?.start), new Uses()];
    uses.visit(entry);
    if (seen.has(id)) report(line, `${id} is defined already.`);
    seen.add(id);
    for (const name of uses.references.filter(
      (it) => !GIVEN_TERMS.includes(it) && !terms.includes(it),
    ))
      report(
        line,
        `${id} uses { ${name} }, which is neither an $argument nor a -term of this file.`,
      );
    if (entry.type === "Term") return [];
    if (!entry.value || entry.attributes.length > 0)
      report(line, `${id} has a line that starts with a dot. Write that dot as { "." }.`);
    return [{ id, line, uses, comment: entry.comment?.content ?? "" }];
  });
}

/** @param {{ uses: Uses, comment: string }} message An English one. */
function signatureOf({ uses, comment }) {
  /** @type {Map<string, Argument>} */
  const signature = new Map();
  for (const name of uses.variables)
    signature.set(name, { kind: uses.numbers.has(name) ? "number" : "string", optional: false });
  for (const [, name = "", declared, marked] of comment.matchAll(DECLARATION)) {
    const kind = /** @type {Argument["kind"]} */ (declared);
    signature.set(name, { kind, optional: !!marked || !uses.variables.has(name) });
  }
  return signature;
}

/**
 * How a message's arguments differ from the English one's.
 * @param {Uses} uses
 * @param {Map<string, Argument>} signature
 */
function* differences({ variables, numbers, keys }, signature) {
  for (const [name, { optional }] of signature)
    if (!optional && !variables.has(name)) yield `lacks $${name}, which English has`;
  for (const name of variables) {
    const kind = signature.get(name)?.kind;
    if (!kind) yield `uses $${name}, which English does not have`;
    else if (numbers.has(name) && kind !== "number") yield `counts $${name}, which is not a number`;
  }
  for (const [name, key] of keys) {
    const kind = signature.get(name)?.kind;
    const allowed = kind === "number" ? PLURALS : kind === "who" ? WHO : null;
    if (allowed && !allowed.includes(key))
      yield `has [${key}], but $${name} can only be ${allowed.join(", ")}`;
  }
}

/** @param {string} folder */
export const localeFiles = (folder) =>
  readdirSync(folder).filter((file) => /^[^.].*\.ftl$/.test(file));

/**
 * `faults` has a line, "file:line: what", for each thing that must fail the build. `lacking` has the
 * ids that each file leaves to English.
 * @param {string} folder
 */
export function checkLocales(folder) {
  /** @type {string[]} */
  const faults = [];
  /** @type {Record<string, string[]>} */
  const lacking = {};
  /** @type {Signatures} */
  const signatures = new Map();
  for (const file of new Set(["en.ftl", ...localeFiles(folder)])) {
    const path = join(folder, file);
    /** @type {(line: number, fault: string) => void} */
    const report = (line, fault) => faults.push(`${path}:${line}: ${fault}`);
    if (!/^[a-z]{2,3}(-([A-Z]{2}|\d{3}))?\.ftl$/.test(file))
      report(1, "Name the file by its language's code, as ru.ftl or pt-PT.ftl.");
    const messages = messagesIn(readFileSync(path), report);
    for (const message of messages) {
      const { id, line, uses } = message;
      if (file === "en.ftl") signatures.set(id, signatureOf(message));
      const signature = signatures.get(id);
      if (!signature) report(line, `${id} is not in en.ftl.`);
      else for (const fault of differences(uses, signature)) report(line, `${id} ${fault}.`);
    }
    const ids = new Set(messages.map(({ id }) => id));
    if (!ids.has("language_name") && !faults.some((fault) => fault.startsWith(path)))
      report(1, "language_name is missing.");
    const missing = [...signatures.keys()].filter((id) => !ids.has(id));
    if (missing.length > 0) lacking[file] = missing;
    // Against a broken English file, every other would seem wrong.
    if (file === "en.ftl" && faults.length > 0) break;
  }
  return { faults, lacking, signatures };
}
