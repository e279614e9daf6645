import { Ajv2020 } from "ajv/dist/2020.js";
import { outsideData } from "./outside-data.ts";

/**
 * Checks against Discord's published API description, or null where that file is absent.
 * Each check returns its problems as sentences, so a test expects `[]`.
 */
export const loadOpenApi = () => (loaded ??= compile());

/** Kept, since a schema is compiled as it is first used. */
let loaded = null;

function compile() {
  const text = outsideData("discord-openapi.json");
  if (text === null) return null;
  const spec = JSON.parse(text);
  const ajv = new Ajv2020({
    strict: false,
    validateFormats: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  ajv.addSchema(spec, "discord");

  // Literal paths come first, so that "@original" is not taken for a message id.
  const templates = Object.keys(spec.paths)
    .sort((a, b) => a.split("{").length - b.split("{").length)
    .map((path) => ({ path, pattern: new RegExp(`^${path.replace(/\{\w+\}/g, "[^/]+")}$`) }));

  function problemsOf({ method, path, body }) {
    const verb = method.toLowerCase();
    const template = templates.find(
      (it) => it.pattern.test(path) && spec.paths[it.path][verb],
    )?.path;
    if (!template) return [`${method} ${path} is not in the description`];
    const label = `${method} ${template}`;
    if (!spec.paths[template][verb].requestBody)
      return body === undefined ? [] : [`${label} takes no body`];

    const pointer = [
      "paths",
      template,
      verb,
      "requestBody",
      "content",
      "application/json",
      "schema",
    ]
      .map((part) => encodeURIComponent(part.replaceAll("/", "~1")))
      .join("/");
    const validate = ajv.getSchema(`discord#/${pointer}`);
    if (validate(withNumericPermissions(body ?? {}))) return [];
    return [
      ...new Set(validate.errors.map((it) => `${label}: body${it.instancePath} ${it.message}`)),
    ];
  }

  return {
    /** For requests as the fake Discord records them. */
    checkRequests: (requests) => requests.flatMap(problemsOf),
    /** For a list of command definitions, as sent in a bulk overwrite. */
    checkCommands: (body) => problemsOf({ method: "PUT", path: "/applications/1/commands", body }),
  };
}

/** The description types this bit set as an integer, though the documentation asks for a string. */
function withNumericPermissions(body) {
  if (Array.isArray(body)) return body.map(withNumericPermissions);
  const bits = body.default_member_permissions;
  return typeof bits === "string" ? { ...body, default_member_permissions: Number(bits) } : body;
}
