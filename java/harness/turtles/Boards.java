package referee.harness.turtles;

import static referee.harness.turtles.TurtlePieces.attribute;
import static referee.harness.turtles.TurtlePieces.isStudents;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import referee.harness.jvm.Calls;
import referee.harness.reflect.Lists;
import referee.harness.reflect.Members;
import referee.harness.reflect.StudentClass;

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
    if (Lists.any(stacks, stack -> !pieces.coloursIn(stack).isEmpty())) return null;
    Predicate<Field> isNamedStart = each -> Members.isNamed(each, ".*(start|first|begin|pocz).*");
    return Lists.firstThat(StudentClass.fieldsOf(board), isNamedStart.and(each -> isStack(Calls.read(each, board))));
  }

  private List<Object> throughGetter(Object board) {
    List<Method> methods = StudentClass.of(board.getClass()).methods;
    Predicate<Method> givesList = each ->
      each.getParameterCount() == 0 && List.class.isAssignableFrom(each.getReturnType());
    Method getter = Lists.firstThat(methods, givesList.and(each -> asStacks(Calls.call(each, board)) != null));
    return getter == null ? null : asStacks(Calls.call(getter, board));
  }

  private List<Object> asStacks(Object value) {
    List<Object> items = Lists.itemsOf(value);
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
    List<Object> items = Lists.itemsOf(value);
    return items != null && !Lists.any(items, item -> cardType.isInstance(item) || pieces.colourOf(item) == null);
  }
}
