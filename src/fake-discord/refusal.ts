import type { z } from "zod";

/** Each way that Discord says no: the HTTP status, its own code, and its wording. */
export const REFUSALS = {
  unauthorized: [401, 0, "401: Unauthorized"],
  notFound: [404, 0, "404: Not Found"],
  unknownChannel: [404, 10003, "Unknown Channel"],
  unknownGuild: [404, 10004, "Unknown Guild"],
  unknownMember: [404, 10007, "Unknown Member"],
  unknownMessage: [404, 10008, "Unknown Message"],
  unknownRole: [404, 10011, "Unknown Role"],
  unknownWebhook: [404, 10015, "Unknown Webhook"],
  unknownInteraction: [404, 10062, "Unknown interaction"],
  unknownCommand: [404, 10063, "Unknown application command"],
  tooManyCommands: [400, 30032, "Maximum number of application commands reached"],
  tooManyOldEdits: [429, 30046, "Maximum number of edits to messages older than 1 hour reached."],
  tooLarge: [413, 40005, "Request entity too large"],
  alreadyAcknowledged: [400, 40060, "Interaction has already been acknowledged."],
  tooManyFollowUps: [
    400,
    40094,
    "This interaction has hit the maximum number of follow up messages",
  ],
  missingAccess: [403, 50001, "Missing Access"],
  notTheAuthor: [403, 50005, "Cannot edit a message authored by another user"],
  emptyMessage: [400, 50006, "Cannot send an empty message"],
  notATextChannel: [400, 50008, "Cannot send messages in a non-text channel"],
  missingPermissions: [403, 50013, "Missing Permissions"],
  wrongChannelType: [400, 50024, "Cannot execute action on this channel type"],
  invalidToken: [401, 50027, "Invalid Webhook Token"],
  invalidBody: [400, 50035, "Invalid Form Body"],
  threadArchived: [400, 50083, "Thread is archived"],
  invalidJson: [400, 50109, "The request body contains invalid JSON."],
  twoFactorRequired: [403, 60003, "Two factor is required for this operation"],
  threadExists: [400, 160004, "A thread has already been created for this message"],
  threadLocked: [403, 160005, "Thread is locked"],
} as const;

interface Problem {
  path: readonly PropertyKey[];
  message: string;
  code?: string;
}

interface ErrorTree {
  [key: string]: ErrorTree | { code: string; message: string }[];
}

export class Refusal extends Error {
  readonly status: number;
  readonly code: number;
  readonly problems: readonly Problem[];

  constructor(status: number, code: number, message: string, problems: readonly Problem[] = []) {
    super(message);
    this.status = status;
    this.code = code;
    this.problems = problems;
  }

  /** The message with each faulty field, for a person to read. */
  get reason(): string {
    const fields = this.problems.map(({ path, message }) => `${path.join(".")}: ${message}`);
    return [this.message, ...fields].join("; ");
  }

  get body() {
    const { message, code, problems } = this;
    return problems.length > 0 ? { message, code, errors: treeOf(problems) } : { message, code };
  }
}

export function refusal(name: keyof typeof REFUSALS, problems?: readonly Problem[]): Refusal {
  const [status, code, message] = REFUSALS[name];
  return new Refusal(status, code, message, problems);
}

export function invalidField(path: readonly PropertyKey[], message: string): Refusal {
  return refusal("invalidBody", [{ path, message }]);
}

export function parseOrRefuse<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (!result.success) throw refusal("invalidBody", result.error.issues);
  return result.data;
}

/** Mirrors the request's shape, with `_errors` at each faulty field. */
function treeOf(problems: readonly Problem[]): ErrorTree {
  const tree: ErrorTree = {};
  const here = problems.filter(({ path }) => path.length === 0);
  if (here.length > 0) {
    tree._errors = here.map(({ code = "invalid", message }) => ({
      code: code.toUpperCase(),
      message,
    }));
  }
  for (const key of new Set(problems.flatMap(({ path }) => path.slice(0, 1)))) {
    const below = problems.filter(({ path }) => path[0] === key);
    tree[String(key)] = treeOf(
      below.map((problem) => ({ ...problem, path: problem.path.slice(1) })),
    );
  }
  return tree;
}
