/**
 * Lets the grader play your DiceGame and PigGame without a keyboard.
 *
 * <p>Put this file beside your classes, with the same package line if they have one. Write the
 * rules of each game in a class that implements one of the two interfaces and has a constructor
 * without parameters:
 *
 * <pre>public class PigGame implements Gradable.PigRules { ... }</pre>
 *
 * Your main asks the questions, rolls the die and passes on what it shows. The methods below read
 * no input and roll no die, so the grader can choose the rolls. An action returns true if it was
 * allowed. If it was not, it changes nothing and returns false.
 */
public interface Gradable {
  /** DiceGame: one player guesses what the die will show. */
  interface GuessingRules {
    /** Begins a game with a score of 0. */
    void start(int rounds, int sides);

    /** Plays one round. Not allowed after the last round. */
    boolean guess(int guess, int rolled);

    int score();

    /** Whether all the rounds have been played. */
    boolean isOver();
  }

  /** Pig, played to 100. Players are numbered from 0, and player 0 begins. */
  interface PigRules {
    /** Begins a game in which every score is 0. */
    void start(int playerCount);

    /** The current player has rolled this. Not allowed once somebody has won. */
    boolean roll(int rolled);

    /**
     * The current player holds. Not allowed before the turn's first roll, or once somebody has won.
     */
    boolean hold();

    /** What the player has banked, without the pot. */
    int score(int player);

    int pot();

    int currentPlayer();

    /** The winner's number, or -1 while the game goes on. */
    int winner();
  }
}
