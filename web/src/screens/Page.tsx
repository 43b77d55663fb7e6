import type { ComponentChildren } from "preact";
import { common } from "../locales/common";
import { Logo } from "../ui/Art";
import { Link } from "../ui/Button";
import { LanguageSwitch } from "../ui/Preferences";

export function Brand() {
  return (
    <Link to="/" class="brand" aria-label={`Hidden Code: ${common().home}`}>
      <Logo />
      <span>Hidden Code</span>
    </Link>
  );
}

/** The frame of every screen but the table. */
export function Page({ children }: { children: ComponentChildren }) {
  return (
    <div class="page">
      <header class="top-bar">
        <Brand />
        <nav>
          <LanguageSwitch />
        </nav>
      </header>
      <main>{children}</main>
    </div>
  );
}

/** A page that holds one small thing. */
export function Note({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <Page>
      <section class="note panel stack">
        <h1>{title}</h1>
        {children}
      </section>
    </Page>
  );
}

export function DeadEnd({ children }: { children: ComponentChildren }) {
  return (
    <Note title="Hidden Code">
      {children}
      <Link to="/" class="button">
        {common().home}
      </Link>
    </Note>
  );
}
