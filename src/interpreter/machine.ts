import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  DefaultIntrinsics,
  newQuickJSWASMModuleFromVariant,
  newVariant,
} from 'quickjs-emscripten-core';
import type { DisposableResult, QuickJSHandle, QuickJSWASMModule } from 'quickjs-emscripten-core';
import { DealerFailed } from '../core/dealers';
import type { OwnHole } from '../core/dealers/own';
import { failureOf, FILE, NO_FUNCTION, TOO_MUCH_WORK } from './failures';
import { CODE_LIMITS } from './limits';

/** A module, evaluated afresh. */
export interface Program {
  readonly odds: (hole: OwnHole, bias: number) => unknown;
  readonly close: () => void;
}

const PAGES_PER_MEGABYTE = 16;
const STEPS_PER_INTERRUPT = 10_000;

/** Runs before the module. An answer comes back as text: its numbers, and the types of all else. */
const HARNESS = `
Math.random = () => { throw Error('Math.random is not available. Return weights, and the game draws.') };
globalThis.WeakRef = globalThis.FinalizationRegistry = undefined;
(odds, asked) => {
  const show = (value) => (typeof value == 'number' ? value : typeof value);
  const answer = odds(...JSON.parse(asked));
  const isList = Array.isArray(answer) || ArrayBuffer.isView(answer);
  return isList ? ['list', ...Array.from(answer, show)].join() : String(show(answer));
}`;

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
  const [first, ...items] = text.split(',');
  const valueOf = (item: string): unknown => (item in STAND_INS ? STAND_INS[item] : Number(item));
  return first === 'list' ? items.map(valueOf) : valueOf(first);
}

/** QuickJS's own memory limit cannot see the size of a block here, so its whole memory is capped. */
export function newMachine(): Promise<QuickJSWASMModule> {
  const pages = CODE_LIMITS.megabytes * PAGES_PER_MEGABYTE;
  const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  return newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
}

/** It shares nothing with any program before it. After a throw, the machine is not fit for use. */
export function openProgram(machine: QuickJSWASMModule, code: string): Program {
  let steps = 0;
  const runtime = machine.newRuntime({
    maxStackSizeBytes: 1024 * CODE_LIMITS.stackKilobytes,
    interruptHandler: () => (steps += STEPS_PER_INTERRUPT) > CODE_LIMITS.steps,
  });
  const context = runtime.newContext({ intrinsics: { ...DefaultIntrinsics, Date: false } });

  function unwrap(result: DisposableResult<QuickJSHandle, QuickJSHandle>): QuickJSHandle {
    if (!result.error) return result.value;
    // Where the work ran out, QuickJS names a line that is not the loop's.
    if (steps > CODE_LIMITS.steps) throw new DealerFailed(TOO_MUCH_WORK);
    throw failureOf(context.dump(result.error));
  }

  const harness = unwrap(context.evalCode(HARNESS, 'harness', { type: 'global' }));
  const odds = unwrap(context.evalCode(code, FILE, { type: 'module' })).consume((module) =>
    context.getProp(module, 'default'),
  );
  if (context.typeof(odds) !== 'function') throw new DealerFailed(NO_FUNCTION);

  return {
    odds: (...asked) =>
      context
        .newString(JSON.stringify(asked))
        .consume((text) => unwrap(context.callFunction(harness, context.undefined, odds, text)))
        .consume((answer) => parseAnswer(context.getString(answer))),
    close: () => [odds, harness, context, runtime].forEach((each) => each.dispose()),
  };
}
