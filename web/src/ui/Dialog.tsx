import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { common } from "../locales/common";
import { Button } from "./Button";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A native modal dialog, which brings the focus trap and Escape with it. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = dialog.current;
    element?.showModal();
    return () => {
      // After Escape the browser has given the focus back already, and it may have moved on.
      if (!element?.open) return;
      element.close();
      opener?.focus();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={heading}
      // Not when it is closed by being taken away: another may have opened in its place.
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onMouseDown={(event) => event.target === dialog.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <Button look="quiet" icon="close" label={common().close} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}

interface Question {
  title: string;
  detail: string;
  yes: string;
}

const asked = signal<(Question & { answer(yes: boolean): void }) | null>(null);

export function confirmed(question: Question): Promise<boolean> {
  return new Promise((resolve) => {
    const answer = (yes: boolean) => {
      asked.value = null;
      resolve(yes);
    };
    asked.value = { ...question, answer };
  });
}

export function Confirmation() {
  if (!asked.value) return null;
  const { title, detail, yes, answer } = asked.value;
  return (
    <Dialog title={title} onClose={() => answer(false)}>
      <p>{detail}</p>
      <div class="row fill">
        <Button onClick={() => answer(false)}>{common().cancel}</Button>
        <Button look="danger" onClick={() => answer(true)}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
