import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { common } from "../locales/common";
import { playText } from "../locales/play";
import type { Color } from "../nouns";
import type { CardView } from "../protocol.gen";
import { Emblem, Portrait } from "../ui/Art";
import { fit, needsHyphen, type Room } from "./fit";
import type { Hand } from "./hand";
import { useSitting } from "./sitting";

interface Props {
  index: number;
  card: CardView;
  hand: Hand;
  room: Room | null;
  tabStop: boolean;
  onFocus(): void;
}

export function Card({ index, card, hand, room, tabStop, onFocus }: Props) {
  const { names } = useSitting();
  const { word, color, revealed } = card;
  const fitted = useMemo(() => room && fit(word, room), [word, room]);
  const markers = hand.marks.filter((m) => m.card === index).map((m) => names.person(m.user));
  const tappable = hand.canTap(index);
  const description = [
    word,
    color && common().color[color],
    revealed && playText().revealed,
    markers.length > 0 && playText().markedBy(markers.join(", ")),
  ];
  return (
    <button
      type="button"
      class={`card ${color ?? ""} ${revealed ? "revealed" : ""}`}
      data-card={index}
      style={{ fontSize: `${fitted?.size ?? 10}px`, "--lines": fitted?.lines.length ?? 1 }}
      aria-label={description.filter(Boolean).join(", ")}
      aria-pressed={tappable ? hand.picked.includes(index) : undefined}
      aria-disabled={!tappable}
      tabIndex={tabStop ? 0 : -1}
      onFocus={onFocus}
      onClick={() => tappable && hand.tap(index)}
    >
      <CardFace color={color}>
        {(fitted?.lines ?? [word]).map((line, i, lines) => (
          <span key={i} class={i < lines.length - 1 && needsHyphen(line) ? "line broken" : "line"}>
            {line}
          </span>
        ))}
      </CardFace>
      {markers.length > 0 && (
        <span class="marks">
          {markers.map((name) => (
            <bdi key={name}>{name}</bdi>
          ))}
        </span>
      )}
    </button>
  );
}

export function CardFace({
  color,
  children,
}: {
  color: Color | null;
  children: ComponentChildren;
}) {
  return (
    <span class="face">
      {color && <Emblem of={color} />}
      {color && <Portrait of={color} />}
      <span class="word">{children}</span>
    </span>
  );
}
