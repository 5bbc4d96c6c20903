import { range } from '../../../rules/lists';
import { choicesFor } from '../../console/driver/choices';
import type { Program } from '../../java/jvm/studentJvm';
import { placeOf } from '../../java/sources/javaType';

const MAX_ATTEMPTS = 60;

/** One run of a method that may ask questions, each of which is a place in the student's code. */
export interface Attempt {
  readonly questions: number;
  readonly lastQuestion: number;
  readonly outcome: 'right' | 'wrong' | 'stopped';
}

export interface Search<A> {
  /** A right one is the last. */
  readonly attempts: readonly A[];
  /** Whether answers remain that were not tried. */
  readonly gaveUp: boolean;
}

/** Enter, numbers, and what the program compares input with, in that method first. */
export function likelyAnswers(program: Program, method: string, number: number): string[] {
  const { entry } = program;
  const site = [{ type: entry.binaryName, method, line: placeOf(entry, method).line, instruction: 0 }];
  const compared = choicesFor({ site, wants: 'line', printed: '', changes: {} }, program);
  return [...new Set(['', String(number), '1', ...compared, 'y'])];
}

/**
 * Looks for answers under which the method does right. The question at which a run stopped gets its next answer, and
 * once a run gets through, each question's other answers are tried, one question at a time.
 */
export async function searchAnswers<A extends Attempt>(
  candidates: readonly string[],
  attempt: (answers: string[]) => Promise<A>,
): Promise<Search<A>> {
  const attempts: A[] = [];
  const queue: number[][] = [[]];
  const known = new Set<string>();
  let varied = 0;
  const changed = (picks: readonly number[], question: number, pick: number): number[][] => {
    const next = range(Math.max(picks.length, question + 1)).map((each) =>
      each === question ? pick : (picks[each] ?? 0),
    );
    if (pick >= candidates.length || known.has(next.join())) return [];
    known.add(next.join());
    return [next];
  };

  for (let picks = queue.shift(); picks; picks = queue.shift()) {
    if (attempts.length === MAX_ATTEMPTS) return { attempts, gaveUp: true };
    const made = await attempt(picks.map((pick) => candidates[pick] ?? ''));
    attempts.push(made);
    const { outcome, questions, lastQuestion } = made;
    if (outcome === 'right') break;
    if (outcome === 'stopped' && questions > 0) {
      queue.unshift(...changed(picks, lastQuestion, (picks[lastQuestion] ?? 0) + 1));
    }
    for (; outcome === 'wrong' && varied < questions; varied++) {
      for (let pick = (picks[varied] ?? 0) + 1; pick < candidates.length; pick++)
        queue.push(...changed(picks, varied, pick));
    }
  }
  return { attempts, gaveUp: false };
}
