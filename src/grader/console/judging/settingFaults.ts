import { say, sequence, type Message } from '../../../messages/message';
import { promptOf, type Play } from '../driver/play';
import { isUsedAsName, namesIn } from '../evidence/names';
import { isName, isNumber, STATEMENTS, WORDS } from '../evidence/words';
import type { Asked, Parameter, Setup, Values } from '../game';
import { unclear, wrong, type GameVerdict, type Suspect } from './gameVerdict';
import { worded } from './settings';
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
  const play = setup.plan.sample;
  const { value, mustAsk } = setup.demands[what] ?? {};
  const asked = setup.asked[what];
  const due = asked?.typed ?? value;
  if (!asked && (mustAsk || value === undefined)) {
    // The question may be one whose other answers never led to a whole game.
    const unfinished = setup.others.find((other) => other.unfinished)?.unfinished;
    if (unfinished) return troubleIn(unfinished);
    const isLostInPiece = isUnreliable && setup.others.some(({ effect }) => effect === 'none');
    return mustAsk && !isLostInPiece ? notAsked(what, setup, used ?? setup.faces.highest) : undefined;
  }
  // A wrong goal is found by an experiment of the game's own.
  if (what === 'goal' || used === undefined || due === undefined) return undefined;
  if (used === due || asked?.isList || isUnreliable) return undefined;
  const message = say(asked ? 'setting.otherThanTyped' : 'setting.otherThanDemanded', { what, due, used });
  const at = asked?.question.site;
  // Where all players have been named, the loop that makes them is right, and the one that gives them turns is not.
  const isMadeRight = what === 'players' && namesIn(play).length === due;
  const suspects: Suspect[] = [
    ...(isMadeRight ? [{ loopDepth: setup.asked.rounds ? 1 : 0 }] : []),
    at ? { loopOver: at } : { constant: used },
    ...(what === 'rounds' ? [{ loopDepth: 0 }] : []),
  ];
  return wrong('settings', message, { play, at, suspects, expected: say('expected.count', { what, count: due }) });
}

function notAsked(what: Parameter, { plan, others }: Setup, count: number): GameVerdict {
  const play = plan.sample;
  const effects = others.map(({ effect }) => effect);
  if (effects.includes('unknown')) return unclear('settings', say('setting.takesOneNumber'), { play });
  const isOfSides = what === 'sides' && effects.includes('some sides');
  if (isOfSides) return unclear('settings', say('setting.notTheSides'), { play });
  if (what === 'players' && mayAskForMore(play)) return unclear('shape', say('setting.noWayToAddPlayers'), { play });
  const ignored = others.find((other) => worded(other) === what)?.question ?? play.questions[0];
  // Without its rounds or its players, the program may well be another game.
  const stage = what === 'rounds' || what === 'players' ? 'shape' : 'settings';
  const expected = say('expected.asked', { what });
  const [die, constant, loop] = [STATEMENTS.makesDie, { constant: count }, { loopDepth: 0 }];
  const lines = {
    sides: [die, constant],
    dice: [constant, die],
    rounds: [constant, loop],
    players: [constant],
    goal: [],
  };
  // One roll shows the die, and the questions before it what is asked.
  const until = what === 'sides' ? play.rolls[1] : undefined;
  const evidence = { play, until, at: ignored?.site, suspects: lines[what], expected };
  return wrong(stage, say('setting.notAsked', { what, count }), evidence);
}

/** Whether a name is followed by a question that could be "One more?". */
function mayAskForMore(play: Play): boolean {
  const [opening, names] = [play.opening, namesIn(play)];
  const next = names.map((name) => opening[opening.indexOf(name) + 1]);
  return next.some((question) => question && !names.includes(question) && !isNumber(question.typed));
}

/** A faulty Player may lose the name, but the game must still have read one. */
function faultInName(play: Play, isUnreliable: boolean): GameVerdict | undefined {
  const { types } = play.program;
  if (play.questions.some((each) => (isUnreliable ? isName(each.typed) : isUsedAsName(play, each)))) return undefined;
  const last = play.opening.findLast(({ site }) => play.askedAt(site).length === 1);
  const names = Object.entries(play.changes).filter(([variable]) => WORDS.nameVariable.test(variable));
  const isEmpty = names.some(([, name]) => name === '') && types.some(({ unit }) => unit.names.has('nextLine'));
  const message = sequence(say('setting.noName'), isEmpty && say('hint.nameLeftEmpty'));
  const expected = say('expected.name');
  const suspects = [isEmpty ? STATEMENTS.readsLine : STATEMENTS.makesPlayer];
  return wrong('settings', message, { play, until: play.rolls[0], at: last?.site, suspects, expected });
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
