import type { GradedHandIn, HandInFile } from '../../src/grader/grader';
import { noteKindsOf, requirementsOf } from '../../src/grader/labs/labs';
import type { LabName } from '../../src/grader/settings';
import type { ReportResult, ReportVerdict } from '../../src/output/formats/report';
import { UserError } from '../../src/support/userError';

export const ROLL = 'Die: roll';
export const SCORE = 'Player: score';
export const EXTRA = 'MultiplayerDiceGame: getWinners';
export const NOTE = noteKindsOf('dice')[0]!;

/** The stand-in reads its verdicts from the source, and passes whatever else is mandatory. */
export const GOOD = 'class Die {}\n';
export const BAD_ROLL = `${GOOD}fail ${ROLL}\n`;
export const NO_SETTER = `${GOOD}fail ${SCORE}\n`;
export const UNCOMPILED = `${GOOD}invalid ${ROLL}\n`;

const VERDICTS: ReportVerdict[] = ['fail', 'invalid', 'not-checked', 'pass'];

export function resultsFor(source: string, lab: LabName = 'dice'): ReportResult[] {
  return requirementsOf(lab).map(({ name, optional }) => {
    const verdict =
      VERDICTS.find((each) => source.includes(`${each} ${name}\n`)) ?? (optional ? 'not-checked' : 'pass');
    const noted = source.includes(`note ${name}\n`) && { note: 'A note.', noteCodes: [NOTE.code] };
    return { name, verdict, message: `It is ${verdict}.`, ...noted };
  });
}

export async function standInGrade(files: readonly HandInFile[], given?: LabName): Promise<GradedHandIn> {
  const source = files.map(({ bytes }) => String(bytes)).join('\n');
  if (source.includes('crashes the grader')) throw new Error('out of its depth');
  if (source.includes('fills the disk')) throw new UserError('The grader cannot go on.');
  const own = source.includes('class Game') ? 'turtles' : 'dice';
  const lab = given ?? own;
  return {
    lab,
    results: resultsFor(source, lab).map((result) => (lab === own ? result : { ...result, verdict: 'invalid' })),
    notes: [],
    doubts: source.match(/(?<=doubt ).+/g) ?? [],
    matchedChoices: [],
    solvedFolders: [...new Set(files.flatMap(({ path }) => /^[^/]+(?=\/)/.exec(path) ?? []))],
  };
}
