import { range } from '../../rules/lists';
import type { JavaType } from '../sources/javaType';

const MAX_ATTEMPTS = 60;
const MAX_LITERALS = 10;
const COMPARISON = /^(equals|equalsIgnoreCase|contains|startsWith|matches|case|==|!=)$/;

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

/** Enter, the number, and what the program compares things with: first in the class itself, words before numbers. */
export function likelyAnswers(types: readonly JavaType[], number: number): string[] {
  const compared = types.flatMap(({ literals }) => literals).filter(({ usedIn }) => COMPARISON.test(usedIn));
  const ranked = compared.toSorted((a, b) => Number(a.kind === 'int') - Number(b.kind === 'int'));
  const literals = new Set(ranked.map(({ value }) => value).filter((value) => /^\P{Cc}{1,20}$/u.test(value)));
  return [...new Set(['', String(number), '1', ...[...literals].slice(0, MAX_LITERALS), 'y'])];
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
