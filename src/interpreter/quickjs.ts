import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  DefaultIntrinsics,
  newQuickJSWASMModuleFromVariant,
  newVariant,
} from 'quickjs-emscripten-core';
import type { DisposableResult, QuickJSHandle, QuickJSWASMModule } from 'quickjs-emscripten-core';
import { DealerFailed } from '../core/dealers';
import { ownDealer, type OwnHole } from '../core/dealers/own';
import { NoInterpreter, setInterpreter } from '../core/dealers/ownCode';
import {
  failureOf,
  FILE,
  MAX_MESSAGE,
  NO_FUNCTION,
  NO_ASYNC,
  TOO_MUCH_MEMORY,
  TOO_MUCH_WORK,
} from './failures';
import { CODE_LIMITS } from './limits';

/** A module, evaluated afresh. */
interface Program {
  readonly odds: (hole: OwnHole, bias: number) => unknown;
  readonly close: () => void;
}

const PAGES_PER_MEGABYTE = 16;
const FIRST_MEGABYTES = 32;
const STEPS_PER_INTERRUPT = 10_000;

/**
 * Runs before the module, and gives what calls it. An answer comes back as text: its numbers, and
 * the types of all else.
 */
const HARNESS = `(print) => {
  Math.random = () => { throw Error('Math.random is not available. Return weights, and the game draws.') };
  globalThis.WeakRef = globalThis.FinalizationRegistry = undefined;
  const common = (globalThis.module = { exports: (globalThis.exports = {}) });
  const text = (value) => {
    try { return typeof value == 'object' ? JSON.stringify(value) : String(value) } catch { return '[object]' }
  };
  const log = (...values) => print(values.map(text).join(' ').slice(0, ${MAX_MESSAGE}));
  globalThis.console = { log, info: log, warn: log, error: log, debug: log, table: log };

  const show = (value) => (typeof value == 'number' ? value : typeof value);
  return (module, asked) => {
    const odds = [module.default, common.exports, common.exports?.default, common.exports?.odds]
      .find((each) => typeof each == 'function');
    if (!odds) return module instanceof Promise ? 'promise' : 'missing';
    const answer = odds(...JSON.parse(asked));
    if (answer instanceof Promise) return 'promise';
    const isList = Array.isArray(answer) || ArrayBuffer.isView(answer);
    return isList ? ['list', ...Array.from(answer, show)].join() : String(show(answer));
  };
}`;

/**
 * This build counts blocks and not bytes, and first collects cycles after about 32,000 blocks. From
 * then on it collects often. Getting there takes longer than a usual move does.
 */
const START_COLLECTING = 'for (let i = 0; i < 16500; i++) { const cycle = {}; cycle.self = cycle }';

/** Code that has run out of memory once, and so has its cycles collected from the start. */
const collected = new Set<string>();

/** Enough of a value for a refusal to name its type. */
const STAND_INS: Readonly<Record<string, unknown>> = {
  undefined,
  boolean: false,
  bigint: 0n,
  string: '',
  symbol: Symbol(),
  object: {},
  function: Function.prototype,
};

function parseAnswer(text: string): unknown {
  if (text === 'missing') throw new DealerFailed(NO_FUNCTION);
  if (text === 'promise') throw new DealerFailed(NO_ASYNC);
  const [first, ...items] = text.split(',');
  const valueOf = (item: string): unknown => (item in STAND_INS ? STAND_INS[item] : Number(item));
  return first === 'list' ? items.map(valueOf) : valueOf(first);
}

const EXPORT = /^\s*(export\b|module\.exports\b)/m;
const FENCE = /^[ \t]*(?:```|~~~).*$/m;

/** Code that was copied with its Markdown fence, and any words around that. Lines keep their numbers. */
function withoutFence(code: string): string {
  const parts = code.split(FENCE);
  const fenced = parts.findIndex((part, i) => i % 2 === 1 && EXPORT.test(part));
  const isOutside = parts.some((part, i) => i % 2 === 0 && EXPORT.test(part));
  if (fenced < 0 || isOutside) return code;
  return parts.slice(0, fenced).join('').replace(/[^\n]/g, '') + parts[fenced];
}

/** It shares nothing with any program before it. After a throw, QuickJS is not fit for use. */
function openProgram(
  quickjs: QuickJSWASMModule,
  code: string,
  onLog: (line: string) => void,
): Program {
  let steps = 0;
  const runtime = quickjs.newRuntime({
    maxStackSizeBytes: 1024 * CODE_LIMITS.stackKilobytes,
    interruptHandler: () => (steps += STEPS_PER_INTERRUPT) > CODE_LIMITS.steps,
  });
  const context = runtime.newContext({ intrinsics: { ...DefaultIntrinsics, Date: false } });

  function unwrap(result: DisposableResult<QuickJSHandle, QuickJSHandle>): QuickJSHandle {
    if (!result.error) return result.value;
    // Where the work ran out, QuickJS names a line that is not the loop's.
    if (steps > CODE_LIMITS.steps) throw new DealerFailed(TOO_MUCH_WORK);
    throw failureOf(context.dump(result.error), code);
  }
  const evaluate = (script: string): QuickJSHandle =>
    unwrap(context.evalCode(script, 'harness', { type: 'global' }));
  const call = (callee: QuickJSHandle, ...args: QuickJSHandle[]): QuickJSHandle =>
    unwrap(context.callFunction(callee, context.undefined, ...args));

  if (collected.has(code)) evaluate(START_COLLECTING).dispose();
  steps = 0;
  const print = context.newFunction('print', (line) => onLog(context.getString(line)));
  const harness = evaluate(HARNESS).consume((start) => call(start, print));
  const module = unwrap(context.evalCode(withoutFence(code), FILE, { type: 'module' }));

  return {
    odds: (...asked) =>
      context
        .newString(JSON.stringify(asked))
        .consume((text) => call(harness, module, text))
        .consume((answer) => parseAnswer(context.getString(answer))),
    close: () => [module, harness, print, context, runtime].forEach((each) => each.dispose()),
  };
}

/** Lets this thread deal by code, with a new program for every move, until some code fails. */
export async function installInterpreter(
  onMove: () => void,
  onLog: (line: string) => void,
): Promise<void> {
  // QuickJS's own memory limit cannot see the size of a block here, so its whole memory is capped.
  const wasmMemory = new WebAssembly.Memory({
    initial: FIRST_MEGABYTES * PAGES_PER_MEGABYTE,
    maximum: CODE_LIMITS.megabytes * PAGES_PER_MEGABYTE,
  });
  const quickjs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
  // Browsers compile WebAssembly as it first runs. That time must not count against a dealer's code.
  let latest = openProgram(quickjs, 'export default [1].map(Math.abs)', onLog);

  function guarded<T>(code: string, run: () => T): T {
    try {
      return run();
    } catch (error) {
      setInterpreter(undefined);
      const failure = error instanceof DealerFailed ? error : failureOf(error, code);
      if (!failure.message.includes(TOO_MUCH_MEMORY) || collected.has(code)) throw failure;
      collected.add(code);
      throw new NoInterpreter();
    }
  }

  setInterpreter((code, terms) => {
    onMove();
    const program = guarded(code, () => {
      latest.close();
      return (latest = openProgram(quickjs, code, onLog));
    });
    return ownDealer((hole, bias) => guarded(code, () => program.odds(hole, bias)), terms);
  });
}
