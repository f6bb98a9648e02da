package dendro.model.check;

/** What the game does with a whole save. {@code toString} gives one word for a list. */
public enum Status {
    CURRENT("current"),
    /** Loads, with a field that the game has yet to create. */
    NEW("new"),
    /** Loads, with no field stored. */
    EMPTY("empty"),
    /** Loads, and the game migrates it. */
    OUTDATED("outdated"),
    NEEDS_MIGRATION("needs migration"),
    /** One of its migration steps fails. */
    MIGRATION_FAILS("migration fails"),
    /** A character, or player data, that doesn't load. */
    KICKED("kicked"),
    /** World, zone or item data that doesn't load. */
    FAILS("fails"),
    UNREADABLE("unreadable"),
    /** A SaveGame whose class isn't fully known, or a blob that is JSON or an image. No error was found. */
    UNCHECKED("unchecked"),
    /** A file or blob in a format that Dendro doesn't read. It never counts as failing. */
    OPAQUE("opaque");

    private final String word;

    Status(String word) {
        this.word = word;
    }

    @Override
    public String toString() {
        return word;
    }
}
