import { DealerFailed } from '../core/dealers';
import { setInterpreter } from '../core/dealers/ownCode';
import { ownDealer } from '../core/dealers/own';
import { failureOf } from './failures';
import { newMachine, openProgram, type Program } from './machine';

/** Lets this thread deal by code, with a new program for every move, until some code fails. */
export async function installInterpreter(onMove: () => void): Promise<void> {
  const machine = await newMachine();
  let latest: Program | undefined;

  function guarded<T>(run: () => T): T {
    try {
      return run();
    } catch (error) {
      setInterpreter(undefined);
      throw error instanceof DealerFailed ? error : failureOf(error);
    }
  }

  setInterpreter((code, terms) => {
    onMove();
    const program = guarded(() => {
      latest?.close();
      return (latest = openProgram(machine, code));
    });
    return ownDealer((hole, bias) => guarded(() => program.odds(hole, bias)), terms);
  });
}
