"""A hand-in with one fault: a 1 costs the whole score."""


class Pig:
    def __init__(self, player_count, roll_die):
        self.die = roll_die
        self.scores = [0 for _ in range(player_count)]
        self.current, self.pot, self.winner = 0, 0, None

    def roll(self):
        self.require(self.winner is None)
        eyes = self.die()
        self.pot += eyes
        if eyes == 1:
            self.settle(0)

    def hold(self):
        self.require(self.winner is None and self.pot > 0)
        self.settle(self.scores[self.current] + self.pot)

    def settle(self, score):
        print(f"Player {self.current} now has {score}.")
        self.scores[self.current], self.pot = score, 0
        if score >= 100:
            self.winner = self.current
        self.current = (self.current + 1) % len(self.scores)

    def require(self, allowed):
        if not allowed:
            raise ValueError("Not now!")
