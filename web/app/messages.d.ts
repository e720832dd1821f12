// `cargo xtask web` writes app/messages.js from page.ftl in assets/locales.
type Messages = Record<`page-${string}`, (string | { variable: string })[]>;
/** By the language's tag. */
declare const messages: Record<string, Messages>;
export default messages;
