import { tableText } from "../locales/table";
import { Actions } from "./Actions";
import { Banner } from "./Banner";
import { Board } from "./Board";
import { useHand } from "./hand";
import { Log } from "./Log";
import { Scores } from "./Scores";
import { useSitting } from "./sitting";
import { Onlookers, Teams } from "./Teams";
import { TopBar } from "./TopBar";

export function Play() {
  const { table } = useSitting();
  const hand = useHand();
  const text = tableText();
  return (
    <div class="play">
      <TopBar>
        <Scores />
      </TopBar>
      <main>
        <Banner />
        <Board hand={hand} />
        <Actions hand={hand} />
        <div class="roster">
          <Teams />
          <Onlookers title={text.spectators} players={table.players.filter((p) => !p.role)} />
        </div>
        <section class="journal panel">
          <h2>{text.log}</h2>
          <Log />
        </section>
      </main>
    </div>
  );
}
