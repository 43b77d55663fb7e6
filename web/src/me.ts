import { computed, signal } from "@preact/signals";
import { api } from "./api";
import type { Me, SignedIn } from "./protocol.gen";
import { path } from "./router";

/** Who is visiting, and what this server offers them. */
export const visit = signal<Me | null>(null);
export const me = computed(() => visit.value?.user ?? null);

export async function loadMe(): Promise<void> {
  visit.value = await api<Me>("GET", "me");
}

export const needsAccount = () => Boolean(visit.value?.accounts_required && !me.value?.username);

export const signInFromHere = () => `/sign-in?next=${path.value}`;

/** Makes a guest of a visitor who is nobody yet. */
export async function ensureSomebody(name: string): Promise<void> {
  // Another tab may have become somebody meanwhile, and must not lose its cookie.
  await loadMe();
  if (me.value) return;
  await api<SignedIn>("POST", "guests", { name });
  await loadMe();
}

/** Gives the visitor this name, as a new guest if need be. */
export async function goBy(name: string): Promise<void> {
  if (!me.value) return ensureSomebody(name);
  if (name === me.value.name) return;
  await api("PUT", "me/name", { name });
  await loadMe();
}
