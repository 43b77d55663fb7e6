// The door to the part that loads on joining.
import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Connection } from "../connection/connection";
import type { CallMember, PlayerView } from "../protocol.gen";
import { Session } from "./session";
import { Controls } from "./ui/Controls";
import { Panel } from "./ui/Panel";
import { Tile } from "./ui/Tile";
import { Voices } from "./ui/Voices";
import "./ui/controls.css";
import "./ui/tiles.css";

export interface Joined {
  controls(): VNode;
  tile(player: PlayerView): VNode;
  /** What must outlast the change from lobby to game: the sound, and the open dialog. */
  backstage(): VNode;
  leave(): void;
}

export function join(
  connection: Connection,
  members: ReadonlySignal<CallMember[]>,
  left: () => void,
): Joined {
  const call = new Session(connection, members, left);
  return {
    controls: () => <Controls call={call} />,
    tile: (player) => <Tile call={call} player={player} />,
    backstage: () => (
      <>
        <Voices call={call} />
        <Panel call={call} />
      </>
    ),
    leave: () => call.leave(),
  };
}
