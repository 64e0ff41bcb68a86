interface ImportMeta {
  /** Vite puts a function that loads each matching file in its place. */
  glob<Export>(pattern: string, options: { import: string }): Record<string, () => Promise<Export>>;
}
declare module "*.css";
