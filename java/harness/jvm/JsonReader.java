package referee.harness.jvm;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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
    if (skip('{')) return object();
    if (skip('[')) return array();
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

  private Map<String, Object> object() {
    Map<String, Object> object = new LinkedHashMap<>();
    while (!skip('}')) {
      skip(',');
      String key = (String) value();
      skip(':');
      object.put(key, value());
    }
    return object;
  }

  private List<Object> array() {
    List<Object> array = new ArrayList<>();
    while (!skip(']')) {
      skip(',');
      array.add(value());
    }
    return array;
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
