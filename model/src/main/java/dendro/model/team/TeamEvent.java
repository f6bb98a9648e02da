package dendro.model.team;

import java.time.Instant;

/** Something that was done to the team itself, such as a grant, a deployment or the removal of old history. */
public record TeamEvent(Instant time, String user, String action, String details) {}
