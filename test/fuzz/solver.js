// One round against the solver: some rows, and several calls on them. Each call draws its function,
// method, backend, layout, type of array and options apart from each other and from the rows.
import assert from "node:assert/strict";
import {
  bestMove,
  bestMoveBatch,
  limits,
  optimalPlay,
  optimalPlayBatch,
  predictTheWinner,
  solve,
  solveBatch,
  StreamSolver,
} from "predict-the-winner";
import { picker, randomInts } from "../support/rows.js";
import { drawInto, drawType, LAYOUTS } from "./arrays.js";
import { asResult, asResults, checkError, checkLine, fits, gameOf, takes } from "./expected.js";
import { anyPlace, anySize, drawRows } from "./games.js";

const CALLS_A_ROUND = 8;
// How many games a function of one row gets in a call, and how many steps a classic method.
const SINGLE_GAMES = 40;
const CLASSIC_STEPS = 5e6;

const INVALID = [
  ...[0.5, -1e-9, NaN, Infinity, -Infinity].map((value) => ({ value, code: "ERR_NOT_INTEGER" })),
  ...[2 ** 53, -(2 ** 53), 1e300].map((value) => ({ value, code: "ERR_UNSAFE_INTEGER" })),
  ...["7", null, undefined, true, [1]].map((value) => ({ value, code: "ERR_INVALID_VALUE" })),
];

const outcomeOf = (game) => game.outcome();
const moveOf = (game) => game.move();

// How to run each function, what it must give, and which games it refuses.
const FUNCTIONS = {
  solve: { run: runEach, solver: solve, exact: outcomeOf, hasMethods: true },
  predictTheWinner: {
    run: runEach,
    exact: (game) => ({ wins: game.outcome().margin >= 0n }),
    solver: (row, options) => ({ wins: predictTheWinner(row, options) }),
    hasMethods: true,
  },
  bestMove: { run: runEach, solver: bestMove, exact: moveOf, needsMove: true },
  optimalPlay: {
    run: runEach,
    solver: optimalPlay,
    exact: ({ least, most }) => ({ least: BigInt(least), most: BigInt(most) }),
    check: checkLine,
    longest: limits.optimalPlay,
  },
  StreamSolver: { run: runEach, exact: outcomeOf, solver: streamed },
  solveBatch: {
    run: runBatch,
    solver: solveBatch,
    exact: outcomeOf,
    fields: ["margin", "first", "second"],
    hasMethods: true,
  },
  bestMoveBatch: {
    run: runBatch,
    solver: bestMoveBatch,
    exact: moveOf,
    fields: ["index", "marginIfLeft", "marginIfRight"],
    needsMove: true,
  },
  optimalPlayBatch: {
    run: runLines,
    solver: optimalPlayBatch,
    exact: () => ({}),
    longest: limits.optimalPlay,
  },
};
const NAMES = [...Object.keys(FUNCTIONS), "solve", "solveBatch", "solveBatch", "bestMoveBatch"];

/** Runs a round, and returns how many games it played. Throws on a wrong answer or error. */
export function fuzzSolver(int) {
  const pick = picker(int);
  const all = drawRows(int).map(gameOf);
  let played = 0;
  for (let k = 0; k < CALLS_A_ROUND; k++) {
    const name = pick(NAMES);
    const options = {
      method: pick(["auto", "auto", "auto", "iterative", "memo", "bitmask"]),
      backend: pick(["wasm", "wasm", "wasm", "js"]),
      bigint: pick([false, true]),
    };
    const call = { ...FUNCTIONS[name], options, layout: pick(Object.keys(LAYOUTS)) };
    const games = drawGames(int, call, all);
    const type = drawType(int, games);
    try {
      call.run(int, call, games, type);
    } catch (cause) {
      const layout = call.run === runEach ? "rows" : call.layout;
      const drawn = `${JSON.stringify(options)}, ${layout} of ${type.name}`;
      throw new Error(`${name} on ${games.length} rows, with ${drawn}`, { cause });
    }
    played += games.length;
  }
  return played;
}

// The codes of the errors that a call may throw about a game before it has any result.
function refusalsOf({ options, hasMethods, needsMove, longest = Infinity }, game) {
  const isPastLimit = game.row.length > longest || (hasMethods && !takes(options.method, game));
  if (isPastLimit) return ["ERR_LIMIT_EXCEEDED"];
  return needsMove && game.row.length === 0 ? ["ERR_EMPTY_ROW"] : [];
}

// Most calls get only games that they take, since one refusal hides all the answers of a batch.
function drawGames(int, call, all) {
  let games = int(0, 7) ? all.filter((game) => refusalsOf(call, game).length === 0) : all;
  if (call.run === runEach) {
    const start = int(0, Math.max(games.length - SINGLE_GAMES, 0));
    games = games.slice(start, start + SINGLE_GAMES);
  } else if (call.layout === "rowLength") {
    const length = picker(int)(games)?.row.length;
    games = games.filter(({ row }) => row.length === length && length > 0);
  }
  if (call.hasMethods && call.options.method !== "auto") {
    games = withinSteps(games);
  }
  return int(0, 9) ? games : withInvalidValue(int, games);
}

// The first games, up to the one with which a classic method has had its steps.
function withinSteps(games) {
  let steps = 0;
  const last = games.findIndex(({ row }) => (steps += row.length ** 2) > CLASSIC_STEPS);
  return last < 0 ? games : games.slice(0, last + 1);
}

function withInvalidValue(int, games) {
  const index = anyPlace(int, games);
  const game = games[index];
  if (!game?.row.length) return games;
  const invalid = { ...picker(int)(INVALID), at: anyPlace(int, game.row) };
  return games.with(index, { ...game, invalid, row: game.row.with(invalid.at, invalid.value) });
}

// The codes of the errors that are due for a game, apart from that of an invalid value.
function faultsOf(call, game, fields) {
  const refusals = refusalsOf(call, game);
  // optimalPlay may meet a value that is too large before one that is invalid.
  if (game.invalid) return [...refusals, ...(call.check ? ["ERR_RESULT_TOO_LARGE"] : [])];
  if (refusals.length > 0) return refusals;
  const exact = call.exact(game);
  const fit = (field) => fits(exact[field], call.options.bigint, call.run === runBatch);
  return (fields ?? Object.keys(exact)).every(fit) ? [] : ["ERR_RESULT_TOO_LARGE"];
}

// What `work` returns for these options, or the error that it throws on both backends alike.
function attempt(work, options) {
  try {
    return { found: work(options) };
  } catch (error) {
    const backend = options.backend === "js" ? "wasm" : "js";
    assert.throws(() => work({ ...options, backend }), {
      code: error.code,
      message: error.message,
    });
    return { error };
  }
}

function runEach(int, call, games, type) {
  const { solver, options } = call;
  for (const game of games) {
    const row = type.make(int, game.row);
    const seed = int(0, 2 ** 30);
    const { found, error } = attempt((chosen) => solver(row, chosen, seed), options);
    const faults = faultsOf(call, game);
    if (error) {
      checkError(error, game, faults);
      continue;
    }
    assert.ok(!game.invalid && faults.length === 0, `no error for a row of ${row.length}`);
    if (call.check) {
      call.check(int, game.row, found, options.bigint);
    } else {
      assert.deepEqual(found, asResults(call.exact(game), options.bigint));
    }
  }
}

// The results of a batch function, each of `count` entries, unless it rightly throws.
function attemptBatch(int, call, games, type, types, count) {
  const { into, checkGaps } = int(0, 1) ? drawInto(int, types, count) : {};
  const fields = Object.keys(into ?? types);
  const batch = LAYOUTS[call.layout](int, games, type);

  const work = (chosen) => call.solver(batch, { ...chosen, into });
  const { found, error } = attempt(work, call.options);
  checkGaps?.();
  if (error) {
    const game = games[error.rowIndex];
    assert.ok(game, error);
    checkError(error, game, faultsOf(call, game, fields));
    return undefined;
  }
  const faulty = games.findIndex((game) => game.invalid || faultsOf(call, game, fields).length > 0);
  assert.equal(faulty, -1, `no error for row ${faulty}`);
  assert.deepEqual(Object.keys(found), fields);
  for (const field of fields) assert.equal(found[field].length, count);
  return found;
}

function runBatch(int, call, games, type) {
  const { bigint } = call.options;
  const Numbers = bigint ? BigInt64Array : Float64Array;
  const types = Object.fromEntries(
    call.fields.map((field) => [field, field === "index" ? Uint32Array : Numbers]),
  );
  const found = attemptBatch(int, call, games, type, types, games.length);
  for (const field in found) {
    const expected = (game) => asResult(call.exact(game)[field], bigint);
    const wrong = games.findIndex((game, k) => !Object.is(found[field][k], expected(game)));
    assert.equal(wrong, -1, `the ${field} of row ${wrong}, of ${games[wrong]?.row.length} values`);
  }
}

// Each line must be that of `optimalPlay` on the other backend, which the oracle checks for some.
function runLines(int, call, games, type) {
  const count = games.reduce((sum, { row }) => sum + row.length, 0);
  const found = attemptBatch(int, call, games, type, { side: Uint8Array }, count);
  if (found === undefined) return;
  const options = { backend: call.options.backend === "js" ? "wasm" : "js", bigint: true };
  let position = 0;
  games.forEach(({ row }, k) => {
    const moves = optimalPlay(row, options);
    const wrong = moves.findIndex(({ side }) => found.side[position++] !== +(side === "right"));
    assert.equal(wrong, -1, `move ${wrong} of row ${k}, of ${row.length} values`);
    if (int(1, games.length) <= SINGLE_GAMES) checkLine(int, row, moves, true);
  });
}

// Pushes a row in pieces, some of them as stored summaries. Looks and refusals come between.
function streamed(row, options, seed) {
  const int = randomInts(seed);
  const stream = new StreamSolver(options);
  const longest = Math.ceil(row.length / anySize(int, 5000));
  const rarity = anySize(int, 1000) + 2;
  const sometimes = () => int(1, rarity) === 1;
  for (let at = 0, looks = 0; at < row.length;) {
    const chunk = row.slice(at, at + int(0, longest));
    const part = sometimes() ? new StreamSolver(options) : stream;
    try {
      part.push(chunk);
    } catch (error) {
      // The message counts from the start of the chunk.
      error.message = error.message.replace(/\d+/, (place) => at + Number(place));
      throw error;
    }
    if (part !== stream) stream.push(JSON.parse(JSON.stringify(part.summary())));
    if (sometimes()) assert.throws(() => stream.push([...chunk, 0.5]), { code: "ERR_NOT_INTEGER" });
    // A look takes as long as the residue, so there are few.
    if (sometimes() && looks++ < 20) stream.solve({ bigint: true });
    at += chunk.length;
  }
  return stream.solve(options);
}
