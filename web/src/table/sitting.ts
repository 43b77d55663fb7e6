import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Command, Connection } from "../connection/connection";
import { common } from "../locales/common";
import type { Names } from "../locales/log";
import type { CardView, Person, PlayerView, Seat, TableView, View, You } from "../protocol.gen";
import { attempt } from "../ui/Toasts";

/** One view of the table, and the means to act on it. */
export interface Sitting {
  connection: Connection;
  table: TableView;
  you: You;
  names: Names;
  can(type: Command["type"] | "custom_words" | "password"): boolean;
  /** Sends the command, and tells the person if it is refused. */
  act(command: Command): Promise<boolean>;
  /** Whether such a command is on its way. */
  sending(...types: Command["type"][]): boolean;
}

export function sittingOf(connection: Connection, { table, you }: View): Sitting {
  return {
    connection,
    table,
    you,
    names: namesOf([...table.players, ...table.departed, ...table.removed], table.cards),
    can: (type) => you.can.includes(type),
    act: (command) => attempt(connection.send(command)),
    sending: (...types) =>
      connection.pending.value.some(({ message }) => types.some((type) => type === message.type)),
  };
}

/** Namesakes are numbered in order of arrival, the same way for everyone. */
export function namesOf(people: Person[], cards: CardView[]): Names {
  const shown = new Map<string, string>();
  const taken = new Set<string>();
  for (const { id, name } of people) {
    if (shown.has(id) || !name) continue;
    let unique = name;
    for (let n = 2; taken.has(unique.toLowerCase()); n++) unique = `${name} (${n})`;
    taken.add(unique.toLowerCase());
    shown.set(id, unique);
  }
  return {
    person: (id) => shown.get(id ?? "") ?? common().someone,
    card: (index) => cards[index]?.word.toUpperCase() ?? "",
  };
}

export const isIn = (seat: Seat) => (player: PlayerView | You) =>
  player.team === seat.team && player.role === seat.role;

export const SittingContext = createContext<Sitting>(undefined as never);

export const useSitting = () => useContext(SittingContext);
