import type { CallMember, PlayerView, TableView } from "../protocol.gen";
import type { Kind } from "./transport/transport";

/** Why someone must not be heard. Cut off from the server, we cannot tell when guessing starts. */
export function silenceOf(
  table: TableView,
  player: PlayerView,
  online: boolean,
): PlayerView["silenced"] {
  const atRisk = table.phase === "playing" && table.settings.mute_spymasters !== "never";
  return !online && atRisk && player.role === "spymaster" ? "spymaster" : player.silenced;
}

/** Senders and receivers both ask this, so a sender who skips it gains nothing. */
export function permitted(
  kind: Kind,
  member: CallMember,
  table: TableView | undefined,
  online: boolean,
): boolean {
  const player = table?.players.find(({ id }) => id === member.user);
  if (!table || !player || !member[kind]) return false;
  const silence = silenceOf(table, player, online);
  return silence === null || (silence === "host" && kind === "video");
}
