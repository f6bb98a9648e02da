package dendro.model.infer;

import dendro.model.Internal;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A field of a save, as one class of the game declares it.
 *
 * @param name as in the project file; {@link #UNTIED_ITEM} for an actor that no sync item asset names
 * @param actor the class that has the component
 * @param place that of the variable, or else of the component
 * @param latest the component's version; null if Dendro couldn't read it
 * @param struct its name among the game's types; null if it isn't known
 * @param structVersion the default of the struct's {@code SchemaVersion}; null if Dendro couldn't read it
 * @param noVariable why Redwood can't load the field at all, as a clause; null if it can, or Dendro can't tell
 * @param functions its creation and migration functions; null if some may have been missed
 */
@Internal
public record GameField(
        String name,
        String actor,
        Place place,
        boolean enabled,
        @Nullable Integer latest,
        Place latestPlace,
        String variable,
        @Nullable String struct,
        @Nullable Integer structVersion,
        @Nullable String noVariable,
        @Nullable List<Hook> functions) {
    public static final String UNTIED_ITEM = "items.";

    /**
     * A creation or migration function.
     *
     * @param from the version that it migrates from; null for the creation function
     * @param fault why Redwood won't call it properly, as a clause; null if it will
     * @param found false if Redwood doesn't even see it
     */
    public record Hook(
            String name,
            Place place,
            @Nullable Integer from,
            @Nullable String fault,
            boolean found) {}

    /** The build's version. The struct's default stands in where the component's can't be read. */
    public @Nullable Integer version() {
        return latest != null ? latest : structVersion;
    }

    /** What to call it for a person. */
    public String title() {
        return name.equals(UNTIED_ITEM) ? "item " + actor : name;
    }

    /** As in "character.metadata: Sailor v2, in APlayer.Metadata, with Metadata_Migrate_v0". */
    public String summary() {
        return title() + ": " + detail();
    }

    /** The {@link #summary} without the field's name. */
    public String detail() {
        if (!enabled || noVariable != null) {
            return enabled ? "can't load, because " + noVariable : "not used";
        }
        String names =
                functions == null ? "" : functions.stream().map(Hook::name).collect(Collectors.joining(", "));
        return (struct == null ? "an unknown struct" : struct) + (version() == null ? "" : " v" + version()) + ", in "
                + actor + "." + variable + (names.isEmpty() ? "" : ", with " + names);
    }

    /** What Redwood's component calls the field, as in {@code LatestMetadataSchemaVersion}. */
    public String stem() {
        return stemOf(name);
    }

    static String stemOf(String field) {
        if (field.startsWith("character.")) {
            return Names.pascal(field.substring("character.".length()));
        }
        return field.equals("player") ? "PlayerData" : "Data";
    }
}
