package dendro.model.schema;

import static java.util.Objects.requireNonNullElse;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the build expects of one versioned field.
 *
 * @param name where the project file describes it: {@code character.metadata}, {@code world}, {@code items.door}
 * @param latest null if the project file doesn't describe the field, so that any version passes
 * @param type a struct, or {@code any}
 * @param steps as they are listed
 * @param heldTo the version that an old plugin takes for its latest, by mistake; otherwise null
 * @param versionKey the member that has the version; empty for a SaveGame that has none
 */
@Internal
public record FieldSpec(
        String name,
        boolean enabled,
        @Nullable Integer latest,
        Type type,
        List<Step> steps,
        @Nullable Integer heldTo,
        String versionKey) {

    private static final Comparator<Step> BY_VERSION = Comparator.comparingInt(Step::to);

    public FieldSpec(String name, boolean enabled, @Nullable Integer latest, Type type, List<Step> steps) {
        this(name, enabled, latest, type, steps, null);
    }

    public FieldSpec(
            String name,
            boolean enabled,
            @Nullable Integer latest,
            Type type,
            List<Step> steps,
            @Nullable Integer heldTo) {
        this(name, enabled, latest, type, steps, heldTo, SchemaVersion.KEY);
    }

    /** A stored field's version; null if it has none. A SaveGame leaves out a version that is 0. */
    public @Nullable Integer versionOf(@Nullable Json field) {
        if (!name.startsWith(ProjectFile.SAVE_GAMES)) {
            return SchemaVersion.of(field);
        }
        if (versionKey.isEmpty() || !(field instanceof JsonObject data)) {
            return null;
        }
        return requireNonNullElse(data.get(versionKey), JsonNumber.of(0)) instanceof JsonNumber number
                        && number.isWhole()
                        && Scalar.INT32.holds(number.decimal())
                ? Integer.valueOf(number.decimal().intValue())
                : null;
    }

    static FieldSpec undescribed(String name) {
        return new FieldSpec(name, true, null, Scalar.ANY, List.of());
    }

    /** The build's version, for a field stored at {@code version}. */
    public int latestFor(@Nullable Integer version) {
        int stored = version == null ? 0 : Math.max(0, version);
        int own = latest != null ? latest : stored;
        return heldTo == null ? own : Math.min(heldTo, Math.max(own, stored));
    }

    /** The steps that run on a field stored at {@code version}, in their order. */
    public List<Step> stepsFrom(int version) {
        List<Step> due = new ArrayList<>(steps.size());
        for (Step step : steps) {
            if (version < step.to() && step.to() <= latestFor(version)) {
                due.add(step);
            }
        }
        due.sort(BY_VERSION);
        return due;
    }

    /** The field as a new character has it, before any creation function. */
    public JsonObject fresh() {
        return SchemaVersion.set(type instanceof StructType struct ? struct.zero() : JsonObject.EMPTY, latestFor(null));
    }

    /** Its name as people say it: {@code metadata}, {@code world}, {@code items.door}. */
    public String shortName() {
        return shortName(name);
    }

    public static String shortName(String name) {
        return name.replaceFirst("^character\\.", "");
    }
}
