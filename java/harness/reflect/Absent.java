package referee.harness.reflect;

import java.util.Map;
import referee.harness.jvm.Json;

/** Something that a probe needs was not found. The verdict on that is not decided here. */
public final class Absent extends RuntimeException {

  public final Map<String, Object> message;

  /** The message is just as `say` of src/messages makes it, so that the two can be compared. */
  public Absent(String code, Object... values) {
    super(code, null, false, false);
    message = values.length == 0 ? Json.object("code", code) : Json.message(code, values);
  }
}
