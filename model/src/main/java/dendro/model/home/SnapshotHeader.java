package dendro.model.home;

import java.time.Instant;

/**
 * What a snapshot says of itself.
 *
 * @param whole whether it is of the whole source
 * @param allSaveGames whether it has every SaveGame that there was
 */
public record SnapshotHeader(String name, Instant time, int saves, boolean whole, boolean allSaveGames) {}
