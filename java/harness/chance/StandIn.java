package referee.harness.chance;

/**
 * A static method that is called in place of another. Names are as in a class file. `receiver` is
 * the class of its first parameter if it replaces an instance method, and otherwise null.
 */
public record StandIn(String owner, String name, String receiver) {}
