import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../core/formats';
import type { Experiment } from '../core/lab/experiment';
import type { Scenario } from '../core/lab/scenario';
import type { RecordedBatch } from '../core/lab/simulate';
import { fileError, namesIn } from './files';
import { refuse, warn } from './output';

const RECORDED = /^(run-\d+-)?(setting-\d+-)?game-\d+(-\d+)?\.json$/;

type Replays = RecordedBatch[number]['replays'];

export interface Recorder {
  readonly write: (scenario: Scenario, index: number, replays: Replays) => void;
  readonly finish: () => void;
}

/** Padded, so that files sort in order. */
const numbered = (index: number, count: number): string =>
  String(index + 1).padStart(String(count).length, '0');

/** Writes a run's replays into a folder, and never over another game. */
export async function recorderFor(
  folder: string,
  { scenarios, games }: Experiment,
  play: (scenario: Scenario, from: number, count: number) => Promise<RecordedBatch>,
): Promise<Recorder> {
  function inFolder<T>(act: () => T): T {
    try {
      return act();
    } catch (error) {
      throw new InputError(`${folder}: ${fileError(error).message}`);
    }
  }
  function nameOf(scenario: Scenario, index: number, attempt: number, attempts: number): string {
    const setting = numbered(scenarios.indexOf(scenario), scenarios.length);
    const before = scenarios.length > 1 ? `setting-${setting}-` : '';
    const after = attempts > 1 ? `-${numbered(attempt, attempts)}` : '';
    return `${before}game-${numbered(index, games)}${after}.json`;
  }
  const holds = (name: string, text: string | Error): boolean =>
    existsSync(join(folder, name)) && readFileSync(join(folder, name), 'utf8') === text;

  inFolder(() => mkdirSync(folder, { recursive: true }));
  const others = new Set(inFolder(() => namesIn(folder, RECORDED)));
  const runs = new Set([...others].map((name) => RECORDED.exec(name)?.[1] ?? ''));
  let number = 2;
  while (runs.has(`run-${number}-`)) number++;
  const fresh = others.size === 0 ? '' : `run-${number}-`;

  // A run that is played again keeps the names that it had.
  const [first] = others.size === 0 ? [] : await play(scenarios[0], 0, 1);
  const isThisRun = (run: string): boolean =>
    holds(run + nameOf(scenarios[0], 0, 0, first.replays.length), first.replays[0]);
  const prefix = inFolder(() => [...runs].find(isThisRun)) ?? fresh;

  // A handler runs between two writes, so an interrupt leaves no part of a file behind.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.once(signal, () => process.kill(process.pid, signal));

  return {
    write(scenario, index, replays) {
      for (const [attempt, text] of replays.entries()) {
        const name = nameOf(scenario, index, attempt, replays.length);
        const usual = prefix + name;
        if (typeof text !== 'string')
          refuse(`${join(folder, usual)} was not written. ${text.message}`);
        else if (inFolder(() => holds(usual, text))) others.delete(usual);
        else {
          runs.add(others.has(usual) ? fresh : prefix);
          inFolder(() => writeWhole(join(folder, others.has(usual) ? fresh + name : usual), text));
        }
      }
    },
    finish() {
      if (runs.size < 2) return;
      const ours = prefix ? ` This run’s files start with ${prefix}.` : '';
      warn(`${folder} now holds two runs or more, so do not pool it whole.${ours}`);
    },
  };
}

/** A file gets its name only once all of it is written. */
function writeWhole(file: string, text: string): void {
  const part = `${file}.part`;
  try {
    writeFileSync(part, text);
    renameSync(part, file);
  } finally {
    rmSync(part, { force: true });
  }
}
