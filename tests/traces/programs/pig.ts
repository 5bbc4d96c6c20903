import type { Program } from './program';

export const pig: Program = ({ players = [], goal = 100 }, quirk) => {
  const scores = players.map(() => 0);
  let turn = quirk === 'lets player 1 begin' ? 1 : 0;
  let pot = 0;
  let winner = -1;

  const reaches = (score: number) => {
    if (quirk === 'needs more than the goal') return score > goal;
    if (quirk === 'needs exactly the goal') return score === goal;
    return score >= (quirk === 'wins one short of the goal' ? goal - 1 : goal);
  };
  const pass = () => {
    if (quirk === 'alternates between the first two players') turn = turn === 0 ? 1 : 0;
    else turn = (turn + 1) % scores.length;
  };
  const bank = () => {
    scores[turn] = quirk === 'overwrites the score with the pot' ? pot : scores[turn]! + pot;
    if (reaches(scores[turn]!)) winner = quirk === 'always names player 0 the winner' ? 0 : turn;
    const keepsPot = quirk === 'keeps the pot after a hold' || (winner >= 0 && quirk === 'leaves the pot at the win');
    if (!keepsPot) pot = 0;
    if (quirk !== 'keeps the turn after a hold') pass();
  };
  const roll = (value: number) => {
    if (value === 1) {
      if (quirk === 'clears the score on a 1') scores[turn] = 0;
      if (quirk === 'banks the pot on a 1') scores[turn]! += pot;
      if (quirk !== 'keeps the pot on a 1') pot = 0;
      if (quirk !== 'keeps the turn on a 1') pass();
      return;
    }
    pot = quirk === 'keeps only the last roll in the pot' ? value : pot + value;
    if (!reaches(scores[turn]! + pot)) return;
    if (quirk === 'banks a winning pot at once') bank();
    if (quirk === 'declares the win without banking') winner = turn;
  };

  return ({ action, rolls = [3] }) => {
    const playerId = turn;
    const over = winner >= 0 && quirk !== 'plays on after a win';
    const refused = over || (action === 'hold' && pot === 0 && quirk !== 'holds before rolling');
    if (!refused && action === 'hold') bank();
    if (!refused && action === 'roll') roll(rolls[0]!);
    const state = { scores, pot, currentPlayerId: turn, finished: winner >= 0, winnerIds: winner < 0 ? [] : [winner] };
    return { action, playerId, refused, ...(action === 'roll' && !refused && { rolls }), state };
  };
};
