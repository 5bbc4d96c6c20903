package referee.harness.turtles;

import static referee.harness.turtles.TurtlePieces.attribute;
import static referee.harness.turtles.TurtlePieces.isStudents;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import referee.harness.jvm.Calls;
import referee.harness.reflect.Members;

/** Finds the fields in the boards of one game. */
final class Boards {

  private final TurtlePieces pieces;
  private final Class<?> cardType;
  private boolean isFirstLook = true;

  /** Null unless the board keeps its start apart from the other fields. */
  private Field start;

  /** The student's list of the fields that were found last. */
  Object fieldList;

  /** Whether something was no board only because it had a single field. */
  boolean sawSingleField;

  Boards(TurtlePieces pieces, Class<?> cardType) {
    this.cardType = cardType;
    this.pieces = pieces;
  }

  /** The student's own list of turtles for each field; null if the object is no board. */
  List<Object> stacksOf(Object board) {
    if (!isStudents(board)) return asStacks(board);
    List<Object> stacks = asStacks(attribute(board, "fields", value -> asStacks(value) != null));
    if (stacks == null) stacks = throughGetter(board);
    if (stacks == null) return null;
    if (isFirstLook) start = startApartFrom(stacks, board);
    isFirstLook = false;
    boolean hasStart = start != null && start.getDeclaringClass().isInstance(board);
    if (hasStart) stacks.add(0, Calls.read(start, board));
    return stacks;
  }

  /** A list of all the turtles could hold them too, so this goes by the variable's name. */
  private Field startApartFrom(List<Object> stacks, Object board) {
    for (Object stack : stacks) {
      if (!pieces.coloursIn(stack).isEmpty()) return null;
    }
    return Members.firstThat(
      Members.fields(board.getClass()),
      field -> field.getName().matches("(?i).*(start|first|begin|pocz).*") && isStack(Calls.read(field, board))
    );
  }

  private List<Object> throughGetter(Object board) {
    Method getter = Members.firstThat(
      Members.methods(board.getClass()),
      method ->
        method.getParameterCount() == 0 &&
        List.class.isAssignableFrom(method.getReturnType()) &&
        asStacks(Calls.call(method, board)) != null
    );
    return getter == null ? null : asStacks(Calls.call(getter, board));
  }

  private List<Object> asStacks(Object value) {
    List<Object> items = Members.itemsOf(value);
    if (items == null) return null;
    List<Object> stacks = new ArrayList<>();
    for (Object item : items) {
      Object stack = isStudents(item) ? attribute(item, "turtles", this::isStack) : item;
      if (!isStack(stack)) return null;
      stacks.add(stack);
    }
    sawSingleField |= stacks.size() == 1 && !pieces.coloursIn(stacks.get(0)).isEmpty();
    if (stacks.size() < 2) return null;
    fieldList = value;
    return stacks;
  }

  /** A card has a colour too, but the players' hands are no board. */
  private boolean isStack(Object value) {
    List<Object> items = Members.itemsOf(value);
    if (items == null) return false;
    for (Object item : items) {
      if (cardType.isInstance(item) || pieces.colourOf(item) == null) return false;
    }
    return true;
  }
}
