import { noteKindsOf } from '../../grader/labs/labs';
import { LABS, type Count, type GameRules, type LabName } from '../../grader/settings';
import { LANGUAGES } from '../../support/language';
import { plain } from '../../support/spelling';
import { UserError } from '../../support/userError';
import { shown } from '../../support/words';
import { parseRequirements } from './parseRequirements';
import { parseScale, SCALE_SETTINGS } from './parseScale';
import { defaultRubric, maxPointsOf, type NoteRule, type Rubric } from './rubric';
import { byName, choiceOf, fieldsIn, isYes, numberOf, parseFields, type Field } from './yamlFields';

const SETTINGS = [
  'lab',
  'language',
  'hints',
  'rules',
  ...SCALE_SETTINGS,
  'requirements',
  'aboveMaximum',
  'unchecked',
  'notes',
] as const;

/** The least and the most with which the grader can play each game. */
const RULES = {
  pig: { goal: [15, 1000] },
  diceGame: { dice: [1, 10], rounds: [2, 20] },
} as const satisfies Record<keyof GameRules, unknown>;

const MAX_LENGTH = 64_000;

/** What the text leaves out keeps its default. `lab` is the one that was asked for elsewhere, if any. */
export function parseRubric(text: string, file: string, lab?: LabName): Rubric {
  if (text.length > MAX_LENGTH) throw new UserError(`${file} is too long for a rubric.`);
  const settings = byName(parseFields(text, file), SETTINGS, 'setting');
  const defaults = defaultRubric(labOf(settings.get('lab'), file, lab));
  const { requirements, tests } = parseRequirements(settings.get('requirements'), defaults.requirements);
  const scale = parseScale(settings, requirements);
  const needsExtras = scale?.some(({ from }) => from !== 'all' && from > maxPointsOf({ requirements })) ?? false;
  const aboveMaximum = settings.get('aboveMaximum');
  const unchecked = settings.get('unchecked');
  const language = settings.get('language');
  const hints = settings.get('hints');
  return {
    ...defaults,
    ...(language && { language: choiceOf(language, LANGUAGES) }),
    ...(hints && { hints: isYes(hints) }),
    rules: rulesIn(settings.get('rules'), defaults.lab),
    requirements,
    ...(tests.length > 0 && { tests }),
    scale,
    notes: notesIn(settings.get('notes'), defaults.lab),
    aboveMaximum: (aboveMaximum !== undefined && isYes(aboveMaximum)) || needsExtras,
    ...(unchecked && { unchecked: choiceOf(unchecked, ['hold', 'zero']) }),
  };
}

function labOf(field: Field | undefined, file: string, asked?: LabName): LabName {
  const lab = field ? choiceOf(field, LABS) : asked;
  if (!lab) throw new UserError(`${file} does not say which lab it is for. Add "lab: dice" or "lab: turtles".`);
  if (asked && lab !== asked) field?.refuse(`the rubric is for the ${lab} lab, not for the ${asked} lab.`);
  return lab;
}

function rulesIn(section: Field | undefined, lab: LabName): GameRules | undefined {
  const games = fieldsIn(section);
  if (games.length === 0) return undefined;
  if (lab !== 'dice') section?.refuse('only the dice lab has rules. For turtles, see --point-to and --deck.');
  const given = byName(games, ['pig', 'diceGame'], 'game');
  return { pig: countsIn(given.get('pig'), RULES.pig), diceGame: countsIn(given.get('diceGame'), RULES.diceGame) };
}

function countsIn(game: Field | undefined, ranges: Record<string, readonly [number, number]>): Record<string, Count> {
  const given = byName(fieldsIn(game), Object.keys(ranges), 'rule');
  const counts = Object.entries(ranges).flatMap(([name, [least, most]]): [string, Count][] => {
    const field = given.get(name);
    if (!field) return [];
    if (plain(field.text) === 'asked') return [[name, 'asked']];
    const count = /^\d+$/.test(field.text) ? Number(field.text) : NaN;
    if (count >= least && count <= most) return [[name, count]];
    return field.refuse(`${name} takes asked, or a whole number from ${least} to ${most}, not ${shown(field.text)}.`);
  });
  return Object.fromEntries(counts);
}

function notesIn(section: Field | undefined, lab: LabName): NoteRule[] {
  const kinds = noteKindsOf(lab);
  const codes = kinds.map(({ code }) => code);
  const given = byName(fieldsIn(section), codes, 'note');
  return kinds.flatMap((kind): NoteRule[] => {
    const field = given.get(kind.code);
    if (!field) return [];
    const costs = plain(field.text) === 'fail' ? 'fail' : numberOf(field, 'the points that it costs, or fail');
    return costs === 0 ? [] : [{ ...kind, costs }];
  });
}
