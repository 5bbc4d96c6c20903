package referee.harness.jvm;

import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes JSON in plain ASCII, so that no console or file encoding can garble it. */
public final class Json {

  private Json() {}

  /** Is written as what it gives. */
  public interface Value {
    Object toJson();
  }

  /** An object, in which null values are left out. */
  public static final class Fields extends LinkedHashMap<String, Object> {

    public Fields with(String key, Object value) {
      if (value != null) put(key, value);
      return this;
    }
  }

  /** From alternating keys and values. */
  public static Fields object(Object... items) {
    Fields object = new Fields();
    for (int i = 0; i < items.length; i += 2) object.with((String) items[i], items[i + 1]);
    return object;
  }

  /** A `Message` of src/messages, from its code and its alternating names and values. */
  public static Map<String, Object> message(String code, Object... values) {
    return object("code", code, "values", object(values));
  }

  /** A place in the student's code. */
  public static Fields frame(StackTraceElement frame) {
    return object("type", frame.getClassName(), "method", frame.getMethodName(), "line", frame.getLineNumber());
  }

  static String write(Object value) {
    StringBuilder out = new StringBuilder();
    append(out, value);
    return out.toString();
  }

  private static void append(StringBuilder out, Object value) {
    // Most values are of these two kinds, and a test for a class is much quicker than one for an interface.
    if (value instanceof Integer number) out.append(number.intValue());
    else if (value instanceof String text) appendText(out, withJdkNames(text));
    else appendOther(out, value);
  }

  private static void appendOther(StringBuilder out, Object value) {
    String comma = "";
    if (value instanceof Value own) value = own.toJson();
    if (value instanceof Member member) value = describe(member);
    if (value instanceof Map<?, ?> map) {
      out.append('{');
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        appendText(out.append(comma), entry.getKey().toString());
        append(out.append(':'), entry.getValue());
        comma = ",";
      }
      out.append('}');
    } else if (value instanceof Iterable<?> items) {
      out.append('[');
      for (Object item : items) {
        append(out.append(comma), item);
        comma = ",";
      }
      out.append(']');
    } else if (value == null || value instanceof Number || value instanceof Boolean) {
      out.append(value instanceof Double real && !Double.isFinite(real) ? null : value);
    } else {
      appendText(out, withJdkNames(value.toString()));
    }
  }

  /** As `Member` in src/grader/engine/member.ts. */
  private static Fields describe(Member member) {
    return object("name", Calls.nameOf(member))
      .with("label", Calls.describe(member))
      .with("parameters", member instanceof Executable callable ? callable.getParameterCount() : null)
      .with("isStatic", Modifier.isStatic(member.getModifiers()))
      .with("isPrivate", Modifier.isPrivate(member.getModifiers()));
  }

  /** Exceptions and toString name our subclasses where the student's code has the JDK's classes. */
  private static String withJdkNames(String text) {
    if (!text.contains("referee.harness.")) return text;
    Matcher names = Pattern.compile("referee\\.harness\\.\\w+\\.[\\w$]+").matcher(text);
    return names.replaceAll(name -> Matcher.quoteReplacement(jdkNameOf(name.group())));
  }

  private static String jdkNameOf(String name) {
    Module harness = Json.class.getModule();
    Class<?> type = Class.forName(harness, name);
    while (type != null && type.getModule() == harness) type = type.getSuperclass();
    return type == null || type == Object.class ? name : type.getName();
  }

  private static void appendText(StringBuilder out, String text) {
    out.append('"');
    int copied = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= ' ' && c <= '~' && c != '"' && c != '\\') continue;
      out
        .append(text, copied, i)
        .append("\\u")
        .append(Integer.toHexString(0x10000 | c), 1, 5);
      copied = i + 1;
    }
    out.append(text.substring(copied)).append('"');
  }
}
