package dendro.model.json;

import org.jspecify.annotations.Nullable;

/** A value that two sides changed in different ways. A side is null where it has no such value. */
public record Clash(
        JsonPath path,
        @Nullable Json base,
        @Nullable Json theirs,
        @Nullable Json mine) {
    public enum Side {
        THEIRS,
        MINE
    }
}
