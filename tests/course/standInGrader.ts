import type { Criteria, GradedHandIn, HandInFile } from '../../src/grader/grader';
import { noteKindsOf, requirementsOf } from '../../src/grader/labs/labs';
import type { LabName } from '../../src/grader/settings';
import { verbatim } from '../../src/messages/message';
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
/** Fails the score unless a Player comes with it. */
export const NEEDS_PLAYER = `${GOOD}uses Player\n`;
export const UNCOMPILED = `${GOOD}invalid ${ROLL}\n`;

const VERDICTS: ReportVerdict[] = ['fail', 'invalid', 'not-checked', 'pass'];

export function resultsFor(source: string, lab: LabName = 'dice', tests: Criteria['tests'] = []): ReportResult[] {
  const added = tests.map(({ requirement }) => ({ name: requirement, optional: false }));
  return [...requirementsOf(lab), ...added].map(({ name, optional }) => {
    const verdict =
      VERDICTS.find((each) => source.includes(`${each} ${name}\n`)) ?? (optional ? 'not-checked' : 'pass');
    const noted = source.includes(`note ${name}\n`) && { note: 'A note.', noteCodes: [NOTE.code] };
    return { name, verdict, message: `It is ${verdict}.`, ...noted };
  });
}

export async function standInGrade(files: readonly HandInFile[], criteria: Criteria = {}): Promise<GradedHandIn> {
  const given = files.map(({ bytes }) => String(bytes)).join('\n');
  const source = given.includes('uses Player') && !given.includes('class Player') ? `${given}fail ${SCORE}\n` : given;
  if (source.includes('crashes the grader')) throw new Error('out of its depth');
  if (source.includes('fills the disk')) throw new UserError('The grader cannot go on.');
  const own = source.includes('class Game') ? 'turtles' : 'dice';
  const lab = criteria.lab ?? own;
  return {
    lab,
    verdicts: resultsFor(source, lab, criteria.tests).map(({ name, verdict, message, note }) => ({
      requirement: name,
      status: lab === own ? verdict : 'invalid',
      message: verbatim(message),
      notes: { [NOTE.code]: note !== undefined && verbatim(note) },
      graderFault: source.includes(`breaks ${name}\n`) || undefined,
    })),
    hadFault: source.includes('breaks '),
    notes: [],
    doubts: source.match(/(?<=doubt ).+/g)?.map(verbatim) ?? [],
    matchedChoices: [],
    solvedFolders: [...new Set(files.flatMap(({ path }) => /^[^/]+(?=\/)/.exec(path) ?? []))],
  };
}
