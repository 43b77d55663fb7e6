import { useSignal } from "@preact/signals";
import { homeText } from "../locales/home";
import type { Color } from "../nouns";
import { CardFace } from "../table/Card";
import { Button } from "../ui/Button";
import { CreateTable } from "./CreateTable";
import { Page } from "./Page";

const SAMPLE_KEY: (Color | null)[] = ["red", null, "blue", "red", null, "assassin"];

export function Home() {
  const creating = useSignal(false);
  const text = homeText();
  return (
    <Page>
      <section class="hero">
        <div class="stack">
          <h1>{text.headline}</h1>
          <p>{text.pitch}</p>
          <div class="row">
            <Button look="primary" icon="plus" onClick={() => (creating.value = true)}>
              {text.create}
            </Button>
          </div>
        </div>
        <div class="sample" aria-hidden="true">
          {text.sample.map((word, index) => {
            const color = SAMPLE_KEY[index] ?? null;
            return (
              <div key={word} class={`card ${color ? `${color} revealed` : ""}`}>
                <CardFace color={color}>{word}</CardFace>
              </div>
            );
          })}
          <p class="sample-clue">{text.sampleClue} · 2</p>
        </div>
      </section>
      {creating.value && <CreateTable onClose={() => (creating.value = false)} />}
    </Page>
  );
}
