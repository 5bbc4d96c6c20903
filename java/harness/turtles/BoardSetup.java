package referee.harness.turtles;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import referee.harness.jvm.Bundle;
import referee.harness.reflect.Lists;
import referee.harness.turtles.TurtlePieces.Card;

/**
 * Moves the student's turtles and cards, to reach a position that the program's own faults would
 * keep it from. A method that returns a boolean says whether it moved anything.
 */
record BoardSetup(TurtleGame game, Position position) {
  private static final int FULL_HAND = 5;

  /** Those on the board and those that the cards name, each once. */
  boolean returnTurtlesToStart(Collection<Card> cards) {
    Map<String, Object> turtles = new TreeMap<>();
    for (Card card : cards) turtles.putIfAbsent(card.colour(), card.turtle());
    return attempt(() -> {
      renewStacks();
      for (Object stack : position.stacks) {
        for (Object turtle : editable(stack)) {
          if (turtle != null) turtles.put(game.pieces.colourOf(turtle), turtle);
        }
      }
      for (Object stack : position.stacks) editable(stack).clear();
      editable(position.stacks.get(0)).addAll(turtles.values());
    });
  }

  /** Gives a new list to a field that shares one, or has one from Arrays.asList or List.of. */
  @SuppressWarnings("unchecked")
  private void renewStacks() {
    if (!(game.boards.fieldList instanceof List<?> fields)) return;
    for (int i = 0; i < fields.size(); i++) {
      if (!(fields.get(i) instanceof List<?> stack) || Bundle.holds(stack.getClass())) continue;
      int field = i + position.stacks.size() - fields.size();
      boolean isShared = Lists.isAmong(stack, position.stacks.subList(0, field));
      boolean isFixed = !Modifier.isPublic(stack.getClass().getModifiers());
      if (isFixed || (isShared && stack instanceof ArrayList)) {
        position.stacks.set(field, new ArrayList<>(stack));
        ((List<Object>) fields).set(i, position.stacks.get(field));
      }
    }
  }

  void liftToFinish(Card card) {
    attempt(() -> {
      for (Object stack : position.stacks) {
        editable(stack).removeIf(each -> card.colour().equals(game.pieces.colourOf(each)));
      }
      editable(position.stacks.get(position.stacks.size() - 1)).add(card.turtle());
    });
  }

  boolean takeFromFullHand(int playerId) {
    Object hand = position.hands.get(playerId);
    List<Card> cards = game.pieces.cardsIn(hand);
    if (cards.size() < FULL_HAND) return false;
    return attempt(() -> {
      for (Card card : cards.subList(FULL_HAND - 1, cards.size())) editable(hand).remove(card.object());
    });
  }

  /** A hand with no forward card swaps one with a pile, or with a hand that has some to spare. */
  boolean dealForwardCards() {
    boolean moved = false;
    for (Object hand : position.hands.values()) {
      if (game.pieces.cardsIn(hand).isEmpty() || !forward(hand).isEmpty()) continue;
      Object source = null;
      for (Object other : position.hands.values()) if (forward(other).size() > 1) source = other;
      for (Object pile : position.piles.values()) if (!forward(pile).isEmpty()) source = pile;
      if (source != null) moved |= swap(hand, source);
    }
    return moved;
  }

  private boolean swap(Object hand, Object source) {
    Object given = game.pieces.cardsIn(hand).get(0).object();
    Object taken = forward(source).get(0).object();
    return attempt(() -> {
      editable(source).remove(taken);
      editable(source).add(given);
      editable(hand).remove(given);
      editable(hand).add(taken);
    });
  }

  private List<Card> forward(Object place) {
    return Lists.filter(game.pieces.cardsIn(place), card -> card.move() > 0);
  }

  /** False if the student's lists are arrays, or cannot be changed. */
  private static boolean attempt(Runnable change) {
    try {
      change.run();
      return true;
    } catch (UnsupportedOperationException | ClassCastException fixed) {
      return false;
    }
  }

  @SuppressWarnings("unchecked")
  private static Collection<Object> editable(Object container) {
    return (Collection<Object>) container;
  }
}
