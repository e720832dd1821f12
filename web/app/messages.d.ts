// `cargo xtask web` writes app/messages.js from page.ftl in assets/locales.
declare const messages: Record<`page-${string}`, (string | { variable: string })[]>;
export default messages;
