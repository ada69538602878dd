/** What the server puts before the script, and what the bundler lets it import. */

declare const PINNACOLO: {
  words: Record<string, import("./answers").Words>;
  fallback: string;
  bot: string;
  mainApp: boolean;
};

declare module "*.svg" {
  const text: string;
  export default text;
}
