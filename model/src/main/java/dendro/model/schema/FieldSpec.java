package dendro.model.schema;

import dendro.model.Internal;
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
 */
@Internal
public record FieldSpec(
        String name,
        boolean enabled,
        @Nullable Integer latest,
        Type type,
        List<Step> steps,
        @Nullable Integer heldTo) {

    private static final Comparator<Step> BY_VERSION = Comparator.comparingInt(Step::to);

    public FieldSpec(String name, boolean enabled, @Nullable Integer latest, Type type, List<Step> steps) {
        this(name, enabled, latest, type, steps, null);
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
