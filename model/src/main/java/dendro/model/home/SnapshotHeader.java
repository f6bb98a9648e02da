package dendro.model.home;

import java.time.Instant;

/**
 * What a snapshot says of itself.
 *
 * @param name empty once it is deleted, and only kept because later snapshots build on it
 * @param whole whether it is of the whole source
 * @param allSaveGames whether it has every SaveGame that there was
 * @param id empty for a snapshot from a release that had none, which nothing can build on
 * @param base the id of the snapshot that has the saves which this one doesn't store; empty if it stores them all
 */
public record SnapshotHeader(
        String name, Instant time, int saves, boolean whole, boolean allSaveGames, String id, String base) {}
