"""A hand-in that follows the rules."""


class Pig:
    def __init__(self, player_count, roll_die):
        self.roll_die = roll_die
        self.scores = [0] * player_count
        self.current = 0
        self.pot = 0
        self.winner = None

    def roll(self):
        if self.winner is not None:
            raise ValueError("The game is over.")
        value = self.roll_die()
        if value == 1:
            self.end_turn()
        else:
            self.pot += value

    def hold(self):
        if self.winner is not None or self.pot == 0:
            raise ValueError("There is nothing to hold.")
        self.scores[self.current] += self.pot
        if self.scores[self.current] >= 100:
            self.winner = self.current
        self.end_turn()

    def end_turn(self):
        self.pot = 0
        self.current = (self.current + 1) % len(self.scores)
