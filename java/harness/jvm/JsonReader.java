package referee.harness.jvm;

import java.util.ArrayList;
import java.util.List;

/** Reads what JSON.stringify wrote, and so expects neither mistakes nor spaces. */
final class JsonReader {

  private final String text;
  private int position;

  private JsonReader(String text) {
    this.text = text;
  }

  static Object read(String text) {
    return new JsonReader(text).value();
  }

  private Object value() {
    if (skip('{')) return Json.object(itemsUntil('}').toArray());
    if (skip('[')) return itemsUntil(']');
    if (skip('"')) return string();
    int start = position;
    while (position < text.length() && ",]}".indexOf(text.charAt(position)) < 0) position++;
    String word = text.substring(start, position);
    return switch (word) {
      case "null" -> null;
      case "true", "false" -> Boolean.valueOf(word);
      default -> number(word);
    };
  }

  /** Those of an array, or an object's keys and values in turn. */
  private List<Object> itemsUntil(char end) {
    List<Object> items = new ArrayList<>();
    while (!skip(end)) {
      // Past the comma or colon.
      if (!items.isEmpty()) position++;
      items.add(value());
    }
    return items;
  }

  private String string() {
    StringBuilder string = new StringBuilder();
    for (char c = text.charAt(position++); c != '"'; c = text.charAt(position++)) {
      string.append(c == '\\' ? escaped() : c);
    }
    return string.toString();
  }

  private char escaped() {
    char c = text.charAt(position++);
    if (c != 'u') return "\"\\\b\f\n\r\t".charAt("\"\\bfnrt".indexOf(c));
    position += 4;
    return (char) Integer.parseInt(text, position - 4, position, 16);
  }

  private static Object number(String word) {
    if (word.contains(".") || word.contains("e")) return Double.valueOf(word);
    long whole = Long.parseLong(word);
    if (whole == (int) whole) return (int) whole;
    return whole;
  }

  private boolean skip(char expected) {
    if (text.charAt(position) != expected) return false;
    position++;
    return true;
  }
}
