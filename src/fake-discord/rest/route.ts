import type { Upload } from "../limits/message.ts";

/** Known on an interaction's routes too, whose paths show only its token. */
export interface Place {
  readonly channelId?: string;
  readonly guildId?: string;
}

export interface ApiRequest extends Place {
  readonly method: string;
  /** Decoded and without `/api/v10`, such as `/webhooks/1/token/messages/@original`. */
  readonly path: string;
  readonly query: URLSearchParams;
  /** The JSON sent, or a multipart request's `payload_json`. */
  readonly body: unknown;
  readonly files: readonly Upload[];
}

export interface ApiResponse {
  status: number;
  /** Sent as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
}

type Handler = (request: ApiRequest, ...parts: string[]) => ApiResponse;

export interface Route {
  method: string;
  pattern: RegExp;
  needsBotToken: boolean;
  handle: Handler;
}

/** Each `*` in `path` stands for one part, which is passed to the handler. */
export function openRoute(method: string, path: string, handle: Handler): Route {
  const pattern = new RegExp(`^${path.replaceAll("*", "([^/]+)")}$`);
  return { method, pattern, needsBotToken: false, handle };
}

export function botRoute(method: string, path: string, handle: Handler): Route {
  return { ...openRoute(method, path, handle), needsBotToken: true };
}

export const ok = (body: unknown): ApiResponse => ({ status: 200, body });
export const NO_CONTENT: ApiResponse = { status: 204 };
