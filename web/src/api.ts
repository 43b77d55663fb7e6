import { language } from "./i18n";
import type { ErrorCode } from "./nouns";
import type { ErrorReply, Verdict } from "./protocol.gen";

export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly verdict?: Verdict,
  ) {
    super(code);
  }
}

/** Sends a Blob as it is and anything else as JSON. Throws a Refusal. */
export async function api<T = unknown>(method: string, route: string, body?: unknown): Promise<T> {
  let response: Response;
  let reply: unknown;
  try {
    response = await fetch(`/api/v1/${route}`, {
      method,
      headers: { "Accept-Language": language.value },
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    reply = await response.json();
  } catch {
    throw new Refusal("offline");
  }
  if (!response.ok) throw new Refusal((reply as Partial<ErrorReply>).error?.code ?? "offline");
  return reply as T;
}
