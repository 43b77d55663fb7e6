import { bilingual } from "../i18n";

export const homeText = bilingual(
  {
    headline: "One word. Nine agents. Don’t wake the assassin.",
    pitch: "A team word game for a call or a sofa. Send a link and play, with nothing to install.",
    sample: ["anchor", "moon", "fox", "wave", "piano", "shadow"],
    sampleClue: "sea",
    create: "Create a table",
    newTable: "New table",
    createAndSit: "Create and sit down",
    invited: "You are invited to a table",
    join: "Join the table",
    joinAs: (name: string) => `Join as ${name}`,
    adultWarning: "This table plays with words for adults only.",
  },
  {
    headline: "Одно слово. Девять агентов. Не разбудите убийцу.",
    pitch: "Командная игра в слова — по видеосвязи или на диване. Отправьте ссылку и играйте.",
    sample: ["якорь", "луна", "лиса", "волна", "рояль", "тень"],
    sampleClue: "море",
    create: "Создать стол",
    newTable: "Новый стол",
    createAndSit: "Создать и сесть",
    invited: "Вас пригласили за стол",
    join: "Сесть за стол",
    joinAs: (name) => `Войти как ${name}`,
    adultWarning: "За этим столом играют словами для взрослых.",
  },
);
