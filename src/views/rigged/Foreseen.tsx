import type { ReactNode } from 'react';
import { Note, Problem } from '../../components/ui/Layout';
import { FORESEEN } from '../../core/words/verdicts';

/** The warning that gems could be foreseen. It is an alarm only where it puts a verdict in doubt. */
export const Foreseen = ({ rigged }: { readonly rigged: boolean }): ReactNode =>
  rigged ? <Problem>{FORESEEN}</Problem> : <Note>{FORESEEN}</Note>;
