package dendro.model.lint;

import dendro.model.binary.PropertyLayout;
import dendro.model.infer.GameCode;
import dendro.model.infer.Place;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.SaveClass;
import dendro.model.schema.SaveGameSpecs;
import java.util.stream.Stream;

/** Holds the entries of {@code saveGames} against the game's classes. */
final class SaveGameLint {
    private SaveGameLint() {}

    /** @param place that of the entry in the project file */
    static Stream<Finding> of(FieldSpec entry, GameCode game, Place place) {
        String name = SaveGameSpecs.classOf(entry);
        SaveClass found = game.saveClasses().find(name);
        PropertyLayout layout = found.layout();
        if (layout == null) {
            boolean isDoubtful =
                    found.missing() || (!name.startsWith("/") && game.unread().isEmpty());
            return !isDoubtful
                    ? Stream.empty()
                    : Stream.of(new Finding(
                            Finding.Kind.SCHEMA_DRIFT,
                            false,
                            "The game has no SaveGame class " + name + ", so the steps of " + entry.name()
                                    + " probably run on no save. Correct the name. For a class from outside the project, write its whole path.",
                            place));
        }
        return Stream.ofNullable(found.versionFault(entry.versionKey()))
                .map(fault -> new Finding(
                        Finding.Kind.SCHEMA_DRIFT,
                        true,
                        "In " + entry.name() + ", " + fault + ". " + SaveClass.VERSION_ADVICE,
                        place));
    }
}
