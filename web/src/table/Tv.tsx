import { tableText } from "../locales/table";
import { Brand } from "../screens/Page";
import { Banner } from "./Banner";
import { Board } from "./Board";
import { Finale } from "./Finale";
import { idleHand } from "./hand";
import { QrCode } from "./Invite";
import { Unseated } from "./Lobby";
import { Scores } from "./Scores";
import { useSitting } from "./sitting";
import { Teams } from "./Teams";

/** The table for a room to look at. Its connection is nobody's, so it cannot be sent the key. */
export function Tv() {
  const { table, names } = useSitting();
  const text = tableText();
  const hand = idleHand({ marks: table.turn?.marks ?? [] });
  return (
    <main class={`tv ${table.game ? "" : "waiting"}`} key={table.game}>
      {table.game ? (
        <>
          <Banner />
          <Board cards={table.cards} language={table.settings.language} names={names} hand={hand} />
          <Finale />
        </>
      ) : (
        <div class="stack tv-lobby">
          <h1>
            <bdi>{table.settings.name || text.lobby}</bdi>
          </h1>
          <Teams />
          <Unseated />
        </div>
      )}
      <div class="stack tv-side">
        {table.game ? <Scores /> : <Brand />}
        {table.game && <Teams />}
        <figure>
          <QrCode />
          <figcaption>
            {text.scanToJoin} {table.settings.adult && <b class="badge adult">18+</b>}
          </figcaption>
        </figure>
      </div>
    </main>
  );
}
