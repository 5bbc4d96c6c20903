import type { Program } from './program';

export const die: Program = (_setup, quirk) => {
  let value = 0;
  return ({ action, rolls = [] }) => {
    const rolled = rolls[0]! - Number(quirk === 'forgets to add 1');
    if (quirk !== 'does not store its roll') value = rolled;
    return { action, rolls: [rolled], state: { value } };
  };
};

export const diceGame: Program = ({ rounds = 0, sides = 6 }, quirk) => {
  const last = rounds + Number(quirk === 'plays one round too many') - Number(quirk === 'plays one round too few');
  let played = 0;
  let score = 0;
  let previous = 0;
  return ({ action, guess = 0, rolls = [1] }) => {
    const highest = quirk === 'refuses the top face as a guess' ? sides - 1 : sides;
    const outOfRange = (guess < 1 || guess > highest) && quirk !== 'takes any guess';
    const refused = (played >= last && quirk !== 'plays on after the end') || outOfRange;
    if (!refused || quirk === 'charges a round for a refused guess') played++;
    if (!refused) {
      const value = quirk === 'compares with the previous roll' ? previous : rolls[0]!;
      const right = quirk === 'accepts a guess that is too high' ? guess >= value : guess === value;
      if (right) score += quirk === 'scores the number guessed' ? guess : 1;
      else if (quirk === 'resets the score on a miss') score = 0;
      previous = rolls[0]!;
    }
    return { action, guess, refused, ...(!refused && { rolls }), state: { scores: [score], finished: played >= last } };
  };
};

export const multiplayerDiceGame: Program = ({ players = [], rounds = 0, dice = 1 }, quirk) => {
  const scores = players.map(() => 0);
  let played = 0;

  const winners = () => {
    const best = quirk === 'lets the lowest score win' ? Math.min(...scores) : Math.max(...scores);
    const ids = [...scores.keys()];
    if (quirk === 'keeps overtaken leaders') return ids.filter((id) => scores[id]! >= Math.max(...scores.slice(0, id)));
    const tied = ids.filter((id) => scores[id] === best);
    if (quirk === 'drops tied winners') return tied.slice(0, 1);
    if (quirk === 'keeps at most two winners') return tied.slice(0, 2);
    return quirk === 'lists the winners backwards' ? tied.reverse() : tied;
  };

  return ({ action, rolls: given = [] }) => {
    const refused = played >= rounds && quirk !== 'plays on after the end';
    const rolls: number[] = [];
    for (const id of refused ? [] : scores.keys()) {
      const count = dice + Number(quirk === 'rolls one die too many');
      const values = Array.from({ length: count }, (_, index) => given[rolls.length + index] ?? 2);
      rolls.push(...values);
      const sum = quirk === 'counts only the last die' ? values.at(-1)! : values.reduce((a, b) => a + b);
      if (quirk === 'forgets earlier rounds') scores[id] = 0;
      scores[id]! += quirk === 'gives a point a round' ? 1 : sum;
    }
    if (!refused) played++;
    const finished = played >= rounds;
    return { action, refused, rolls, state: { scores, finished, winnerIds: finished ? winners() : [] } };
  };
};
