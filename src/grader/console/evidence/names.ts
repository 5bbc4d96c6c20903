import { changesIn, fieldOf, openingOf, sitesOf, stepsAfter, type Play, type Question } from '../driver/play';
import { mentions, textOf } from './screen';
import { isName, WORDS } from './words';

/** The questions before the first roll that were for a name. */
export function namesIn(play: Play): Question[] {
  return openingOf(play).filter((question) => isUsedAsName(play, question));
}

/** Whether the program prints the answer again, or keeps it as a player's name. */
export function isUsedAsName(play: Play, question: Question): boolean {
  if (!isName(question.typed)) return false;
  const later = stepsAfter(play, question);
  const isKept = later.some(({ changes }) =>
    Object.entries(changes).some(
      ([variable, value]) => WORDS.nameVariable.test(variable) && mentions(String(value), question.typed) > 0,
    ),
  );
  // The next step may only be complaining about the answer.
  return isKept || mentions(textOf(later.slice(1)), question.typed) > 0 || isGreeted(play, question);
}

function isGreeted(play: Play, question: Question): boolean {
  const [next] = stepsAfter(play, question);
  const isAskedAgain = next?.type === 'question' && next.site === question.site;
  return !isAskedAgain && mentions(next?.printed ?? '', question.typed) > 0;
}

/** Also counts a player whose name is never seen again, as happens to one who gets no turn. */
export function nameCountOf(play: Play): number {
  const sites = sitesOf(namesIn(play));
  return openingOf(play).filter(({ site, typed }) => sites.includes(site) && isName(typed)).length;
}

/** What the players are called, in their order: as typed, or else as the program has named them itself. */
export function playerNamesIn(play: Play): string[] {
  const typed = namesIn(play).map((question) => question.typed);
  if (typed.length > 0) return typed;
  const kept = Object.entries(changesIn(stepsAfter(play, undefined, play.rolls[0]))).flatMap(([variable, value]) =>
    typeof value === 'string' && value !== '' && WORDS.nameVariable.test(variable)
      ? { field: fieldOf(variable), value }
      : [],
  );
  const lists = kept.map(({ field }) => kept.filter((other) => other.field === field).map(({ value }) => value));
  return lists.find((names) => names.length > 1 && new Set(names).size === names.length) ?? numberedPlayersIn(play);
}

function numberedPlayersIn(play: Play): string[] {
  const labels = textOf(play.steps).match(WORDS.numberedPlayer) ?? [];
  const stem = labels[0]?.replace(/\d$/, '');
  return [...new Set(labels.filter((label) => label.slice(0, -1) === stem))].sort();
}
