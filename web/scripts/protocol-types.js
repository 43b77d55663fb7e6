// Turns the server's JSON Schema, on standard input, into TypeScript on standard output.
import { text } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const { version, ...schema } = JSON.parse(await text(process.stdin));
const types = await compile(schema, "AnyMessage", {
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
  bannerComment: "// Generated from the server's types by `make client`. Do not edit.",
});
process.stdout.write(`${types}\nexport const PROTOCOL = ${version};\n`);
