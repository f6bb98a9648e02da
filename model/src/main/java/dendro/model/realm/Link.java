package dendro.model.realm;

/**
 * How one route of a connection is doing.
 *
 * @param detail what it serves, or why it is down
 */
public record Link(String name, boolean up, String detail) {}
