import type { Setting } from '../driver/settings';
import { wrong, type Ruling } from '../ruling';
import { promptOf } from './screen';
import { WORDS } from './words';

const ROLES = ['rounds', 'sides', 'dice'] as const;
type Role = (typeof ROLES)[number];

/** No experiment shows that two answers have changed places. It takes both questions, each plainly for the other. */
export function swappedAmong(settings: Partial<Record<Role, Setting>>): Ruling | undefined {
  for (const used of ROLES) {
    const setting = settings[used];
    const asked = setting && askedFor(setting);
    const other = asked && settings[asked];
    if (!setting || !other || asked === used || askedFor(other) !== used) continue;
    const message = `The answer to "${promptOf(setting.question)}" is used as the number of ${used}, and that for the ${used} as the number of ${asked}.`;
    const { value, play } = setting.trials[1] ?? setting.trials[0];
    return wrong('settings', message, { play, at: setting.site, expected: `The game has ${value} ${asked}.` });
  }
  return undefined;
}

/** A question about the sides tends to mention the dice too. */
export function askedFor({ question }: Setting): Role | undefined {
  const [first, second] = ROLES.filter((role) => WORDS[role].test(promptOf(question)));
  return second === undefined || first === 'sides' ? first : undefined;
}
