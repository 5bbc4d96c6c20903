import { say, sequence, type Message } from '../../../messages/message';
import { isNumber } from '../driver/choices';
import { changesIn, openingOf, type Frame, type Play } from '../driver/play';
import { isUsedAsName, namesIn } from '../evidence/names';
import { promptOf } from '../evidence/screen';
import { isName, WORDS } from '../evidence/words';
import type { Parameter, Values } from '../game';
import { unclear, wrong, type GameVerdict } from './gameVerdict';
import { worded, type Asked, type Setup } from './settings';
import { troubleIn } from './trouble';

/** Where what the program asks for, and the `values` that it then plays with, depart from what the game demands. */
export function settingFaults(setup: Setup, values: Values): GameVerdict[] {
  const { game, demands, plan, unreliable } = setup;
  return [
    ...(Object.keys(demands) as Parameter[]).map((each) => faultIn(each, setup, values[each])),
    game.mustAskName ? faultInName(plan.sample, unreliable.includes('name')) : undefined,
    swappedIn(setup),
  ].filter((fault) => fault !== undefined);
}

function faultIn(what: Parameter, setup: Setup, used?: number): GameVerdict | undefined {
  const isUnreliable = setup.unreliable.includes(what);
  const { sample: play, session } = setup.plan;
  const { value, mustAsk } = setup.demands[what] ?? {};
  const asked = setup.asked[what];
  const due = asked?.typed ?? value;
  if (!asked && (mustAsk || value === undefined)) {
    // The question may be one whose other answers never led to a whole game.
    const unfinished = setup.others.find((other) => other.unfinished)?.unfinished;
    if (unfinished) return troubleIn(unfinished, session.program);
    const isLostInPiece = isUnreliable && setup.others.some(({ effect }) => effect === 'none');
    return mustAsk && !isLostInPiece ? notAsked(what, setup, used ?? setup.faces.highest) : undefined;
  }
  if (used === undefined || due === undefined || used === due || asked?.isList || isUnreliable) return undefined;
  const message = say(asked ? 'setting.otherThanTyped' : 'setting.otherThanDemanded', { what, due, used });
  // The rounds are counted where the method that asks for them goes on to the rolls.
  const isAsking = (frame: Frame): boolean =>
    asked?.question.site.some(({ type, method }) => type === frame.type && method === frame.method) ?? true;
  const at = what === 'rounds' ? play.rolls[0]?.site.filter(isAsking) : asked?.question.site;
  return wrong('settings', message, { play, at, expected: say('expected.count', { what, count: due }) });
}

function notAsked(what: Parameter, { plan, others }: Setup, count: number): GameVerdict {
  const play = plan.sample;
  const effects = others.map(({ effect }) => effect);
  if (effects.includes('unknown')) return unclear('settings', say('setting.takesOneNumber'), { play });
  if (what === 'sides' && effects.includes('some sides'))
    return unclear('settings', say('setting.notTheSides'), { play });
  if (what === 'players' && mayAskForMore(play)) return unclear('shape', say('setting.noWayToAddPlayers'), { play });
  const ignored = others.find((other) => worded(other) === what)?.question ?? play.questions[0];
  // Without its rounds or its players, the program may well be another game.
  const stage = what === 'rounds' || what === 'players' ? 'shape' : 'settings';
  const expected = say('expected.asked', { what });
  return wrong(stage, say('setting.notAsked', { what, count }), { play, at: ignored?.site, expected });
}

/** Whether a name is followed by a question that could be "One more?". */
function mayAskForMore(play: Play): boolean {
  const [opening, names] = [openingOf(play), namesIn(play)];
  const next = names.map((name) => opening[opening.indexOf(name) + 1]);
  return next.some((question) => question && !names.includes(question) && !isNumber(question.typed));
}

/** A faulty Player may lose the name, but the game must still have read one. */
function faultInName(play: Play, isUnreliable: boolean): GameVerdict | undefined {
  if (play.questions.some((each) => (isUnreliable ? isName(each.typed) : isUsedAsName(play, each)))) return undefined;
  const isEmpty = Object.entries(changesIn(play.steps)).some(
    ([variable, value]) => value === '' && WORDS.nameVariable.test(variable),
  );
  const message = sequence(say('setting.noName'), isEmpty && say('hint.nameLeftEmpty'));
  const expected = say('expected.name');
  return wrong('settings', message, { play, until: play.rolls[0], at: play.questions[0]?.site, expected });
}

/** No experiment shows that two answers have changed places. It takes both prompts, each plainly for the other. */
function swappedIn({ asked }: Setup): GameVerdict | undefined {
  const usedAs = ({ question, parameter }: Asked): Message =>
    say('setting.usedAs', { prompt: promptOf(question), what: parameter });
  for (const one of Object.values(asked)) {
    const what = worded(one);
    const other = what && asked[what];
    if (!other || other === one || worded(other) !== one.parameter) continue;
    const { value: count, play } = one.trials[1] ?? one.trials[0];
    const expected = say('expected.count', { what, count });
    return wrong('settings', sequence(usedAs(one), usedAs(other)), { play, at: one.question.site, expected });
  }
  return undefined;
}
