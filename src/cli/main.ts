#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { InputError } from '../core/formats';
import { addDetect } from './detect';
import { fileError } from './files';
import { warnOfRepeats } from './flags';
import { addInspect } from './inspect';
import { refuse, warn } from './output';
import { addReplay } from './replay';
import { addServe } from './serve';
import { addSimulate } from './simulate';
import { closeThreads } from './threads';
import { addTune } from './tune';

// `npm run` starts in the package's folder, but file names are meant from where it was typed.
const { npm_lifecycle_event: script, INIT_CWD: typedIn } = process.env;
if (script === 'cli' && typedIn) process.chdir(typedIn);

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop listening early.
  if (error.code === 'EPIPE') process.exit();
  warn(`The output could not be written. ${fileError(error).message}`);
  process.exit(1);
});
process.stderr.on('error', () => undefined);

const program = new Command('loaded-gems')
  .exitOverride()
  .configureOutput({ outputError: (text) => refuse(text.replace(/^error: /, '')) });

addInspect(program);
addSimulate(program);
addTune(program);
addReplay(program);
addDetect(program);
addServe(program);
program.commands.forEach(warnOfRepeats);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError) refuse(error.message);
  else if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else throw error;
} finally {
  closeThreads();
}
