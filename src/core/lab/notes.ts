import { takesBias } from '../dealers';
import { ignored, notesOnSetup } from '../formats/notes';
import { parseExperiment, type ExperimentFields, type ReadLevels } from './experiment';

export { EXPERIMENT_FIELDS } from './experiment';

/** What an experiment does not take as it was written. */
export function notesOnExperiment(fields: ExperimentFields, read?: ReadLevels): string[] {
  const { scenarios } = parseExperiment(fields, read);
  const lost =
    /[1-9]/.test(fields.bias ?? '') && !scenarios.some(({ dealing }) => takesBias(dealing));
  const [{ rules }] = scenarios;
  const colors = fields.colors && String(rules.colors);
  return [
    ...notesOnSetup({ board: fields.board, ruleset: rules.ruleset, colors }),
    ...ignored(fields, lost ? ['bias'] : [], 'no dealer here has one'),
    ...ignored(fields, fields.cols && fields.rows ? ['size'] : [], 'cols and rows set the size'),
  ];
}
