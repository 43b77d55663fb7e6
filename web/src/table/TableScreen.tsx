import { useEffect, useMemo } from "preact/hooks";
import { CallHost } from "../call/entry";
import { Connection } from "../connection/connection";
import { common } from "../locales/common";
import { tableText } from "../locales/table";
import { Announcer } from "./Announcer";
import { Cues } from "./Cues";
import { Lobby } from "./Lobby";
import { Play } from "./Play";
import { SittingContext, sittingOf } from "./sitting";
import { Tv } from "./Tv";

interface Props {
  table: string;
  tv: boolean;
  onShutOut(): void;
}

export function TableScreen({ table, tv, onShutOut }: Props) {
  const connection = useMemo(() => new Connection(table, tv), [table, tv]);
  useEffect(() => () => connection.line.end(), [connection]);
  const shutOut = connection.shutOut.value;
  useEffect(() => {
    if (shutOut) onShutOut();
  }, [shutOut]);

  const view = connection.view.value;
  return (
    <>
      <div role="status">
        {connection.line.state.value === "offline" && <p class="offline">{tableText().offline}</p>}
      </div>
      {view ? (
        <SittingContext.Provider value={sittingOf(connection, view)}>
          {tv && <Tv />}
          {!tv && (view.table.game ? <Play key={view.table.game} /> : <Lobby />)}
          <Cues />
          <Announcer />
          {!tv && <CallHost />}
        </SittingContext.Provider>
      ) : (
        <p class="loading">{common().loading}</p>
      )}
    </>
  );
}
