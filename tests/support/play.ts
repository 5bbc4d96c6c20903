import { GameChance, type Script } from '../../src/rules/chance/gameChance';
import { JavaRandom } from '../../src/rules/chance/javaRandom';
import { isRefusal, type Action, type Rulebook, type Setup } from '../../src/rules/rulebook';
import { TURTLES, type Card, type Move, type Turtle } from '../../src/rules/turtles/card';

/** A game played straight on its rulebook. */
export function table<S extends Setup, State, A extends Action>(
  rules: Rulebook<S, State, A>,
  setup: S,
  script: Script = {},
) {
  const chance = new GameChance(script, JavaRandom.fromSeed(1));
  const game = {
    ...rules.start(setup, chance),
    standing: () => rules.standing(game.state),
    /** Returns the refusal's code, "nothing" or "acts". */
    attempt(action: A) {
      const outcome = rules.apply(game.state, action, chance);
      if (isRefusal(outcome)) return outcome.refused;
      Object.assign(game, outcome);
      return outcome.facts.length === 0 ? 'nothing' : 'acts';
    },
    play(...actions: A[]) {
      for (const action of actions) expect(game.attempt(action)).toBe('acts');
    },
  };
  return game;
}

const turtleOf = (initial: string) => TURTLES.find((turtle) => turtle[0] === initial) as Turtle;

/** "R+2" */
export const card = (text: string): Card => ({ turtle: turtleOf(text[0]!), move: Number(text.slice(1)) as Move });
export const cardText = ({ turtle, move }: Card) => `${turtle[0]}${move > 0 ? '+' : ''}${move}`;

/** "YB|RG||P": initials, bottom first. */
export const board = (text: string) => ({ fields: text.split('|').map((field) => [...field].map(turtleOf)) });
export const boardText = ({ fields }: { fields: readonly (readonly string[])[] }) =>
  fields.map((field) => field.map((turtle) => turtle[0]).join('')).join('|');
