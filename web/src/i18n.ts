import type { Language } from "./nouns";
import { remembered } from "./preferences";

function browserLanguage(): Language {
  const first = navigator.languages.find((tag) => /^(en|ru)\b/i.test(tag));
  return first?.toLowerCase().startsWith("ru") ? "ru" : "en";
}

export const language = remembered<Language>("language", ["en", "ru"], browserLanguage());

/** The compiler makes sure that the Russian text has everything that the English one has. */
export function bilingual<T>(en: T, ru: NoInfer<T>): () => T {
  return () => (language.value === "ru" ? ru : en);
}

const russianPlurals = new Intl.PluralRules("ru");

export function inEnglish(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function inRussian(count: number, one: string, few: string, many: string): string {
  const form = russianPlurals.select(count);
  return `${count} ${form === "one" ? one : form === "few" ? few : many}`;
}
