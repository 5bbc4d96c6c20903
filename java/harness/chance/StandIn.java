package referee.harness.chance;

/**
 * A static method that is called in place of another. Names are as in a class file. In place of an
 * instance method it takes the instance first, as a `receiver` or, if that is null, as what it is.
 */
public record StandIn(String owner, String name, String receiver) {}
