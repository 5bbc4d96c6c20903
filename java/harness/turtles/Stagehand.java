package referee.harness.turtles;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import referee.harness.jvm.Bundle;
import referee.harness.reflect.Members;
import referee.harness.turtles.Table.Cards;
import referee.harness.turtles.TurtlePieces.Card;

/**
 * Moves turtles and cards by hand, to set up a position that the program's own faults would keep it
 * from reaching. A method that returns a boolean says whether it moved anything.
 */
final class Stagehand {

  private static final int FULL_HAND = 5;

  private final Table table;
  private final TurtlePieces pieces;

  Stagehand(Table table, TurtlePieces pieces) {
    this.table = table;
    this.pieces = pieces;
  }

  /** Whether a turtle that one of the cards names is missing or doubled. */
  boolean findsTurtlesAmiss(List<Card> cards) {
    List<String> present = table.turtles();
    for (Card card : cards) {
      if (Collections.frequency(present, card.colour()) != 1) return true;
    }
    return false;
  }

  /** Those on the board and those that the cards name, each once. */
  boolean returnTurtlesToStart(List<Card> cards) {
    Map<String, Object> turtles = new TreeMap<>();
    for (Card card : cards) turtles.putIfAbsent(card.colour(), card.turtle());
    return byHand(
        () -> {
          renewStacks();
          for (Object stack : table.stacks) {
            for (Object turtle : editable(stack)) {
              if (turtle != null) turtles.put(pieces.colourOf(turtle), turtle);
            }
          }
          for (Object stack : table.stacks) editable(stack).clear();
          editable(table.stacks.get(0)).addAll(turtles.values());
        });
  }

  /** Gives a new list to a field that shares one, or has one from Arrays.asList or List.of. */
  @SuppressWarnings("unchecked")
  private void renewStacks() {
    if (!(table.fieldList instanceof List<?> fields)) return;
    for (int i = 0; i < fields.size(); i++) {
      if (!(fields.get(i) instanceof List<?> stack) || Bundle.holds(stack.getClass())) continue;
      int field = i + table.stacks.size() - fields.size();
      boolean isShared = Members.isAmong(stack, table.stacks.subList(0, field));
      boolean isFixed = !Modifier.isPublic(stack.getClass().getModifiers());
      if (isFixed || (isShared && stack instanceof ArrayList)) {
        table.stacks.set(field, new ArrayList<>(stack));
        ((List<Object>) fields).set(i, table.stacks.get(field));
      }
    }
  }

  void liftToFinish(Card card) {
    byHand(
        () -> {
          for (Object stack : table.stacks) {
            editable(stack).removeIf(turtle -> card.colour().equals(pieces.colourOf(turtle)));
          }
          editable(table.stacks.get(table.stacks.size() - 1)).add(card.turtle());
        });
  }

  boolean takeFromFullHand(int playerId) {
    Cards hand = table.hands.get(playerId);
    if (hand == null || hand.cards().size() < FULL_HAND) return false;
    List<Card> surplus = hand.cards().subList(FULL_HAND - 1, hand.cards().size());
    return byHand(
        () -> {
          for (Card card : surplus) editable(hand.own()).remove(card.object());
          surplus.clear();
        });
  }

  /** A hand with no forward card changes one with a pile, or with a hand that has some to spare. */
  boolean dealForwardCards() {
    boolean moved = false;
    for (Cards hand : table.hands.values()) {
      if (hand.cards().isEmpty() || !forward(hand).isEmpty()) continue;
      Cards source = null;
      for (Cards other : table.hands.values()) if (forward(other).size() > 1) source = other;
      for (Cards pile : table.piles.values()) if (!forward(pile).isEmpty()) source = pile;
      if (source != null) moved |= exchange(hand, hand.cards().get(0), source);
    }
    return moved;
  }

  private static boolean exchange(Cards hand, Card given, Cards source) {
    Card taken = forward(source).get(0);
    return byHand(
        () -> {
          replace(source, taken, given);
          replace(hand, given, taken);
        });
  }

  private static void replace(Cards place, Card out, Card in) {
    editable(place.own()).remove(out.object());
    editable(place.own()).add(in.object());
    place.cards().replaceAll(card -> card == out ? in : card);
  }

  private static List<Card> forward(Cards place) {
    return place.cards().stream().filter(card -> card.move() > 0).toList();
  }

  /** False if the student's lists are arrays, or cannot be changed. */
  private static boolean byHand(Runnable change) {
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
