import { gameFragment, parseRoute, tournamentFragment, type Role } from '../../src/web/route';

test.each<Role>([{ as: 'everyone' }, { as: 'host' }, { as: 'spectator' }, { as: 'seat', seat: 0, token: 'a+b/c=&' }])(
  'a link keeps the role %j',
  (role) => {
    const link = { kind: 'pig', id: 'abc', role } as const;
    expect(parseRoute(gameFragment(link))).toEqual({ page: 'game', ...link });
  },
);

test('a link leads to a tournament', () => {
  expect(parseRoute(tournamentFragment('abc'))).toEqual({ page: 'tournament', id: 'abc' });
});

test.each(['', '#', '#%', '#game=chess&id=abc', '#game=toString&id=abc', '#game=pig'])(
  '%j is the lobby',
  (fragment) => {
    expect(parseRoute(fragment).page).toBe('lobby');
  },
);

test.each(['seat=0', 'seat=x&token=t', 'seat=0&token=%E2%80%A6', 'as=admin'])('a link with %s only watches', (rest) => {
  expect(parseRoute(`#game=pig&id=abc&${rest}`)).toMatchObject({ role: { as: 'spectator' } });
});
