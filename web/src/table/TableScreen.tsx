import { useEffect, useMemo } from "preact/hooks";
import { Connection } from "../connection/connection";
import { common } from "../locales/common";
import { tableText } from "../locales/table";
import { Announcer } from "./Announcer";
import { Lobby } from "./Lobby";
import { Play } from "./Play";
import { SittingContext, sittingOf } from "./sitting";

export function TableScreen({ table, onShutOut }: { table: string; onShutOut(): void }) {
  const connection = useMemo(() => new Connection(table), [table]);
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
          {view.table.phase === "lobby" ? <Lobby /> : <Play key={view.table.game} />}
          <Announcer />
        </SittingContext.Provider>
      ) : (
        <p class="loading">{common().loading}</p>
      )}
    </>
  );
}
