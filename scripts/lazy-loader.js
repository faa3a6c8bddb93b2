// Stands in for @assemblyscript/loader in the bundle. The loader makes a TextDecoder as it loads,
// which throws where there is none. Behind require(), it loads inside the guard that falls back.
export const instantiateSync = (source) =>
  require("../node_modules/@assemblyscript/loader/index.js").instantiateSync(source);
