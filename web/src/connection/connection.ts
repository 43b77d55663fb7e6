import { batch, signal } from "@preact/signals";
import { api, Refusal } from "../api";
import {
  type ChatLine,
  type ClientMessage,
  type ComputersState,
  type Door,
  type JudgeClue,
  type Ping,
  PROTOCOL,
  type ServerMessage,
  type Verdict,
  type View,
} from "../protocol.gen";
import { Line } from "./line";
import { hearSiteNews, refetchAll } from "./news";
import { reloadFor } from "./upgrade";

export type Command = Exclude<ClientMessage, Ping | JudgeClue | { type: `call_${string}` }>;

interface Pending {
  message: (Command | JudgeClue) & { id: string };
  /** Set by the ack. The command stays pending until a view shows its effect. */
  version?: number;
  resolve(verdict?: Verdict): void;
  reject(refusal: Refusal): void;
}

// Not `randomUUID`, which pages on plain HTTP lack.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

const CHAT_LINES = 200;

export const doorOf = (table: string, tv: boolean) => `tables/${table}${tv ? "/tv" : ""}`;

/** One tab's conversation with one table. */
export class Connection {
  readonly view = signal<View | null>(null);
  readonly pending = signal<Pending[]>([]);
  /** This person has left or was removed, or the table is gone. */
  readonly shutOut = signal(false);
  readonly chat = signal<ChatLine[]>([]);
  readonly computers = signal<ComputersState | null>(null);
  readonly line: Line<ServerMessage>;
  readonly listeners = new Set<(message: ServerMessage) => void>();
  private clockOffsets: number[] = [];

  constructor(
    readonly table: string,
    readonly tv = false,
  ) {
    this.line = new Line(`${doorOf(table, tv)}/socket`, {
      opened: () => this.resend(),
      heard: (message) => batch(() => this.hear(message)),
      dropped: () => this.checkDoor(),
    });
  }

  /** Resolves once the view shows the command's effect, however many reconnections that takes. */
  async send(command: Command): Promise<void> {
    await this.ask(command);
  }

  judge(word: string): Promise<Verdict | undefined> {
    return this.ask({ type: "judge", word });
  }

  /** The server's time. Delay only ever makes it look earlier, so the latest estimate is best. */
  now(): number {
    return Date.now() + Math.max(...this.clockOffsets);
  }

  private ask(request: Command | JudgeClue): Promise<Verdict | undefined> {
    const message = { ...request, id: newId() };
    return new Promise((resolve, reject) => {
      this.pending.value = [...this.pending.value, { message, resolve, reject }];
      this.line.send(message);
    });
  }

  private resend(): void {
    refetchAll();
    this.clockOffsets = this.clockOffsets.slice(-1);
    for (const { message, version } of this.pending.value) {
      if (version === undefined) this.line.send(message);
    }
  }

  private hear(message: ServerMessage): void {
    if ("now" in message) {
      this.clockOffsets = [...this.clockOffsets.slice(-4), message.now - Date.now()];
    }
    hearSiteNews(message);
    for (const listener of this.listeners) listener(message);
    const asked = this.pending.value.find((p) => "id" in message && p.message.id === message.id);
    switch (message.type) {
      case "view":
        if (message.protocol > PROTOCOL) reloadFor(`protocol ${message.protocol}`);
        else this.view.value = message;
        break;
      case "chat": {
        const known = new Set(this.chat.value.map((line) => line.id));
        const fresh = message.lines.filter((line) => !known.has(line.id));
        this.chat.value = [...this.chat.value, ...fresh].slice(-CHAT_LINES);
        break;
      }
      case "computers":
        this.computers.value = message;
        break;
      case "ack":
        if (asked) asked.version = message.version;
        break;
      case "refused":
        this.take(asked)?.reject(new Refusal(message.code, message.verdict));
        break;
      case "verdict":
        this.take(asked)?.resolve(message.verdict);
        break;
    }
    for (const command of this.pending.value) {
      const shown = this.view.value?.version ?? 0;
      if (command.version !== undefined && command.version <= shown) this.take(command)?.resolve();
    }
  }

  private take(done: Pending | undefined): Pending | undefined {
    this.pending.value = this.pending.value.filter((other) => other !== done);
    return done;
  }

  // A browser does not tell a page why a socket was turned away, so ask.
  private async checkDoor(): Promise<void> {
    try {
      this.shutOut.value = !(await api<Door>("GET", doorOf(this.table, this.tv))).joined;
    } catch (error) {
      this.shutOut.value =
        error instanceof Refusal && ["no_such_table", "account_required"].includes(error.code);
    }
    if (this.shutOut.value) this.line.end();
  }
}
