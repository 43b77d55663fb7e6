import { useSignal } from "@preact/signals";
import { playText } from "../locales/play";
import { tableText } from "../locales/table";
import { Button } from "../ui/Button";
import { Actions } from "./Actions";
import { Banner } from "./Banner";
import { Board } from "./Board";
import { Chat } from "./Chat";
import { ComputersNote } from "./ComputersNote";
import { Finale } from "./Finale";
import { useKeyboardFocus } from "./focus";
import { useHand } from "./hand";
import { Log } from "./Log";
import { Scores } from "./Scores";
import { useSitting } from "./sitting";
import { Onlookers, Teams } from "./Teams";
import { TopBar } from "./TopBar";

export function Play() {
  const { table, you, names } = useSitting();
  const text = tableText();
  const holdsKey = you.role === "spymaster" && table.phase === "playing";
  const hiding = useSignal(false);
  const keyHidden = holdsKey && hiding.value;
  const hand = useHand(keyHidden);
  useKeyboardFocus();

  const cards = table.cards.map((card) =>
    keyHidden && !card.revealed ? { ...card, color: null } : card,
  );
  const own = holdsKey ? cards.filter((card) => card.color === you.team && !card.revealed) : [];
  const words = own.map((card) => card.word);
  return (
    <div class="play">
      <TopBar>
        <Scores />
      </TopBar>
      <main>
        <Banner>
          {holdsKey && (
            <Button
              look="quiet"
              icon={keyHidden ? "hidden" : "eye"}
              label={playText().hideKey}
              pressed={keyHidden}
              onClick={() => (hiding.value = !hiding.value)}
            />
          )}
        </Banner>
        <Board cards={cards} language={table.settings.language} names={names} hand={hand} />
        <Finale />
        <Actions hand={hand} words={words} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <section class="roster" tabIndex={0} aria-label={text.players}>
          <Teams />
          {words.length > 0 && (
            <div class={`onlookers when-wide ${you.team}`}>
              <h2>{playText().yourWords}</h2>
              <ul class="chips">
                {words.map((word) => (
                  <li key={word} class="tag">
                    {word}
                  </li>
                ))}
              </ul>
            </div>
          )}
          <Onlookers title={text.spectators} players={table.players.filter((p) => !p.role)} />
          <ComputersNote />
        </section>
        <section class="journal panel">
          <h2>{text.log}</h2>
          <Log />
          <h2>{text.chat}</h2>
          <Chat />
        </section>
      </main>
    </div>
  );
}
