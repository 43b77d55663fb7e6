import type { Connection } from "../connection/connection";
import type { ClientMessage, ServerMessage } from "../protocol.gen";

type Request = Extract<ClientMessage, { type: `call_${string}` }>;

const RETRY_MS = 1500;

let lastId = 0;

/** The call's messages on the table's socket. None is kept for a new socket: that joins afresh. */
export class Signalling {
  private readonly answers = new Map<string, (sdp: string | null) => void>();
  private insisting: { id: string; request: Request } | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly connection: Connection) {}

  send(request: Request): string {
    const id = `call-${++lastId}`;
    this.connection.line.send({ ...request, id });
    return id;
  }

  /** Sends again if told to slow down, until something newer is insisted on. */
  insist(request: Request): void {
    clearTimeout(this.retry);
    this.insisting = { id: this.send(request), request };
  }

  /** Resolves with the media server's answer, or with null if there is none. */
  offer(request: Extract<Request, { sdp: string }>): Promise<string | null> {
    return new Promise((resolve) => this.answers.set(this.send(request), resolve));
  }

  hear(message: ServerMessage): void {
    if (message.type !== "call_stream" && message.type !== "refused") return;
    const id = message.id ?? "";
    this.answers.get(id)?.(message.type === "call_stream" ? message.sdp : null);
    this.answers.delete(id);
    if (message.type === "refused" && message.code === "too_fast" && id === this.insisting?.id) {
      const { request } = this.insisting;
      this.retry = setTimeout(() => this.insist(request), RETRY_MS);
    }
  }
}
