import type { ComponentChildren } from "preact";
import { playText } from "../locales/play";
import { explainVerdict } from "../locales/refusals";
import { tableText } from "../locales/table";
import type { TurnView } from "../protocol.gen";
import { Button } from "../ui/Button";
import { AfterGame } from "./AfterGame";
import { ClueText } from "./Banner";
import { ClueForm } from "./ClueForm";
import { FillSeat } from "./FillSeat";
import type { Hand } from "./hand";
import { useSitting } from "./sitting";

/** What this person can do now. It keeps its size, so that the board never moves. */
export function Actions({ hand, words }: { hand: Hand; words: string[] }) {
  const { table, can } = useSitting();
  const { turn } = table;
  const opening = can("move_in") ? table.openings[0] : undefined;
  const clueIsMine = turn && can("clue");

  const list = words.length > 0 && (
    <span class="when-narrow">
      <span class="own-words">{words.join(", ")}</span>
    </span>
  );

  function main() {
    if (!turn) return table.result && <AfterGame result={table.result} />;
    if (can("guess") || can("cover")) return <Reveal turn={turn} hand={hand} />;
    if (can("allow_clue")) return <Approval turn={turn} />;
    if (can("uphold") || can("dismiss")) return <Ruling turn={turn} />;
    if (opening) return <FillSeat opening={opening} />;
    return <Idle turn={turn}>{list}</Idle>;
  }

  return (
    <div class="actions">
      {turn && (
        <ClueForm key={turn.number} turn={turn} targets={hand.meant}>
          {list}
        </ClueForm>
      )}
      {!clueIsMine && main()}
    </div>
  );
}

function Reveal({ turn, hand }: { turn: TurnView; hand: Hand }) {
  const { names, can, act, sending } = useSitting();
  const text = playText();
  const [card] = hand.picked;
  const type = can("cover") ? "cover" : "guess";
  const busy = sending("guess", "cover", "end_turn");
  const [verb, prompt] =
    type === "cover" ? [text.cover, text.tapToCover] : [text.reveal, text.tapToMark];
  return (
    <div class="row reveal">
      <Button
        look="primary"
        disabled={card === undefined || busy}
        onClick={() => card !== undefined && act({ type, turn: turn.number, card })}
      >
        {card === undefined ? prompt : `${verb} ${names.card(card)}`}
      </Button>
      {type === "guess" && (
        <Button
          disabled={!can("end_turn") || busy}
          onClick={() => act({ type: "end_turn", turn: turn.number })}
        >
          {text.endTurn}
        </Button>
      )}
    </div>
  );
}

function Approval({ turn }: { turn: TurnView }) {
  const { act } = useSitting();
  const text = playText();
  return (
    <>
      {turn.proposal && (
        <p class="prompt">
          <ClueText clue={turn.proposal.clue} /> {explainVerdict(turn.proposal.verdict)}
        </p>
      )}
      <div class="row fill">
        <Button look="primary" onClick={() => act({ type: "allow_clue", turn: turn.number })}>
          {text.allow}
        </Button>
        <Button onClick={() => act({ type: "reject_clue", turn: turn.number })}>
          {text.reject}
        </Button>
      </div>
    </>
  );
}

function Ruling({ turn }: { turn: TurnView }) {
  const { you, can, act } = useSitting();
  const text = playText();
  const gaveIt = you.role === "spymaster" && you.team === turn.team;
  return (
    <>
      <p class="prompt">{text.challengeHint}</p>
      <div class="row fill">
        {can("uphold") && (
          <Button onClick={() => act({ type: "uphold", turn: turn.number })}>
            {gaveIt ? text.concede : text.uphold}
          </Button>
        )}
        {can("dismiss") && (
          <Button onClick={() => act({ type: "dismiss", turn: turn.number })}>
            {can("uphold") ? text.playOn : text.withdraw}
          </Button>
        )}
      </div>
    </>
  );
}

function Idle({ turn, children }: { turn: TurnView; children: ComponentChildren }) {
  const { table, you, can, act } = useSitting();
  const text = playText();
  if (can("resume")) {
    return (
      <Button look="primary" icon="play" onClick={() => act({ type: "resume" })}>
        {tableText().resume}
      </Button>
    );
  }
  if (can("challenge")) {
    return (
      <Button onClick={() => act({ type: "challenge", turn: turn.number })}>
        {text.challenge}
      </Button>
    );
  }
  if (can("sit")) {
    const seats = table.seats.filter((seat) => seat.role === "operative");
    return (
      <div class="row fill">
        {seats.map((seat) => (
          <Button
            key={seat.team}
            look={seat.team ?? undefined}
            onClick={() => act({ type: "sit", ...seat })}
          >
            {text.join(seat.team)}
          </Button>
        ))}
      </div>
    );
  }
  if (table.paused) return null;
  const ourTurn = you.team === turn.team || you.team === null || turn.step === "cover";
  const state =
    you.role === "operative" ? (ourTurn ? "clue" : "rivals") : (you.role ?? "spectator");
  return (
    <>
      <p class="prompt">{text.waiting[state]}</p>
      {children && <p class="prompt">{children}</p>}
    </>
  );
}
