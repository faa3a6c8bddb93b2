// A wrapper's source, as text. Vitest knows the suffix, and tsup's config teaches it to esbuild.
declare module "*?raw" {
  const text: string;
  export default text;
}
