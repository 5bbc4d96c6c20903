import { groupBy } from '../../../support/groupBy';
import { fieldOf, sitesOf, type Play, type Question } from '../driver/play';
import { isName, mentions, WORDS } from './words';

/** The questions before the first roll that were for a name. */
export function namesIn(play: Play): Question[] {
  return play.opening.filter((question) => isUsedAsName(play, question));
}

/** Whether the program prints the answer again, or keeps it as a player's name. */
export function isUsedAsName(play: Play, question: Question): boolean {
  if (!isName(question.typed)) return false;
  const later = play.after(question);
  const kept = later.steps.flatMap(({ changes }) => Object.entries(changes));
  const names = kept.flatMap(([variable, value]) => (WORDS.nameVariable.test(variable) ? value : []));
  // A question that comes again at once may only be complaining about the answer.
  const isAskedAgain = later.steps[0] === later.askedAt(question.site)[0];
  const { text } = isAskedAgain ? later.after(later.steps[0]) : later;
  return mentions([text, ...names].join('\n'), question.typed) > 0;
}

/** Also counts a player whose name is never seen again, as happens to one who gets no turn. */
export function nameCountOf(play: Play): number {
  const sites = sitesOf(namesIn(play));
  return play.opening.filter(({ site, typed }) => sites.includes(site) && isName(typed)).length;
}

/** What the players are called, in their order: as typed, or else as the program has named them itself. */
export function playerNamesIn(play: Play): string[] {
  const typed = namesIn(play).map((question) => question.typed);
  if (typed.length > 0) return typed;
  const kept = Object.entries(play.until(play.rolls[0]).changes).filter(
    ([variable, value]) => typeof value === 'string' && value !== '' && WORDS.nameVariable.test(variable),
  );
  for (const field of groupBy(kept, ([variable]) => fieldOf(variable)).values()) {
    const names = field.map(([, value]) => String(value));
    if (names.length > 1 && new Set(names).size === names.length) return names;
  }
  const labels = play.text.match(WORDS.numberedPlayer) ?? [];
  return [...new Set(labels.filter((label) => label.slice(0, -1) === labels[0]?.slice(0, -1)))].sort();
}
