package dendro.model.infer;

import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.save.Key;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Project;
import dendro.model.schema.SchemaVersion;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One field as all the saves hold it, version by version. */
final class StoredField {
    private final String name;
    private final NavigableMap<Integer, ValueSummary> versions = new TreeMap<>();
    private final SaveCount unversioned = new SaveCount();
    private final SaveCount abilities = new SaveCount();

    /** @param name as {@link FieldSpec#name} has it */
    StoredField(String name) {
        this.name = name;
    }

    String name() {
        return name;
    }

    void add(@Nullable Json value, Key save) {
        if (!(value instanceof JsonObject field) || field.size() == 0) {
            return;
        }
        Integer version = SchemaVersion.of(field);
        if (version == null) {
            boolean gas = name.equals("character.abilitySystem") && Project.isGameplayAbilityData(field);
            (gas ? abilities : unversioned).add(save);
        } else if (version != SchemaVersion.RESET) {
            versions.computeIfAbsent(version, absent -> new ValueSummary()).add(field, save);
        }
    }

    SaveCount unversioned() {
        return unversioned;
    }

    /** The saves in which this field is the Gameplay Ability System's. */
    SaveCount abilities() {
        return abilities;
    }

    /** Null if no save has a version. */
    @Nullable
    Integer highest() {
        return versions.isEmpty() ? null : Math.max(0, versions.lastKey());
    }

    SaveCount above(int version) {
        SaveCount above = new SaveCount();
        versions.tailMap(version, false).values().forEach(shape -> above.add(shape.with(ValueTrait.VALUE)));
        return above;
    }

    /**
     * The highest version that isn't a stray: one that hardly any save has, and that brings no new member.
     *
     * @param stated what the project file says. It is never lowered, and takes more than a minority to raise it for no
     *     visible reason
     */
    int latest(@Nullable Integer stated, Consumer<String> notes) {
        int floor = stated == null ? 0 : stated;
        int total = above(Integer.MIN_VALUE).count();
        for (Map.Entry<Integer, ValueSummary> entry :
                versions.tailMap(floor, false).descendingMap().entrySet()) {
            int version = entry.getKey();
            SaveCount saves = entry.getValue().with(ValueTrait.VALUE);
            Map.Entry<Integer, ValueSummary> below = versions.lowerEntry(version);
            if (below == null) {
                return version;
            }
            boolean rare = saves.fewOf(total) || (stated != null && saves.count() * 2 < total);
            if (rare && !entry.getValue().hasKeysBeyond(below.getValue())) {
                notes.accept(
                        name + ": v" + version + " is only in " + saves + ", and adds no member to v" + below.getKey()
                                + ", so this version is assumed to be an error; check will report it. If the build is at v"
                                + version + ", read the structs from a save of that version (--from).");
                continue;
            }
            if (rare || (saves.count() == 1 && version - 1 > below.getKey())) {
                notes.accept(name + ": latest is " + version + " only because of " + saves + "; the next highest is v"
                        + below.getKey() + ". Lower latest if the higher version comes from another build.");
            }
            return version;
        }
        return floor;
    }

    ValueSummary at(int version) {
        return versions.getOrDefault(version, new ValueSummary());
    }

    /** The members that the saves have at a version, or at the nearest one below it, or else above it. */
    List<String> keysNear(int version) {
        Integer near = versions.floorKey(version);
        near = near != null ? near : versions.ceilingKey(version);
        return near == null ? List.of() : at(near).keys();
    }

    /** @param chosen the one save's value that decides, or null to let all of that version decide */
    ObservedValues evidence(int version, @Nullable ValueSummary chosen) {
        return new ObservedValues(
                name,
                chosen != null ? chosen : at(version),
                at(version),
                List.copyOf(versions.headMap(version, chosen != null).values()));
    }
}
