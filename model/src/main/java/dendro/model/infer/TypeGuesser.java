package dendro.model.infer;

import dendro.model.schema.StructType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Guesses types from values. It prefers a loose type to one that a save of the game's would fail. */
final class TypeGuesser {
    private static final List<String> NUMBERS = List.of("int32", "int64", "float", "double");
    private static final List<String> STRINGS = List.of("string", "guid", "datetime", "ref");

    private final Predicate<String> isItemId;
    private final Consumer<String> notes;
    private final Map<String, List<InferredType.Struct>> made = new HashMap<>();

    TypeGuesser(Predicate<String> isItemId, Consumer<String> notes) {
        this.isItemId = isItemId;
        this.notes = notes;
    }

    /** A field's own struct. */
    InferredType.Struct field(ObservedValues evidence, String name) {
        InferredType.Struct struct = struct(evidence, name, "");
        struct.members().removeIf(Property::isVersion);
        return struct;
    }

    /**
     * @param name what to call it, if it is a struct
     * @param owner the name of the struct that holds it
     */
    InferredType of(ObservedValues evidence, String name, String owner) {
        ValueSummary shape = evidence.shape();
        if (shape.count() == 0) {
            if (evidence.peers().count() > 0) {
                return of(evidence.ofPeers(), name, owner);
            }
            return evidence.all().anyMatch(other -> other.count() > 0)
                    ? InferredType.Plain.ANY
                    : InferredType.Plain.UNSEEN;
        }
        ValueTrait kind = shape.commonestKind();
        SaveCount odd = shape.besides(kind);
        if (odd.any()) {
            boolean spoiled = odd.fewOf(shape.count());
            notes.accept(evidence.place() + " is " + kind.noun() + ", but not in " + odd
                    + (spoiled
                            ? ", where the value is assumed to be corrupt; check will report it."
                            : ", so its type is any."));
            if (!spoiled) {
                return InferredType.Plain.ANY;
            }
        }
        return switch (kind) {
            case BOOL -> new InferredType.Plain("bool");
            case NUMBER -> number(evidence);
            case STRING -> string(evidence);
            case ARRAY ->
                othersAre(evidence, ValueTrait.ARRAY)
                        ? new InferredType.Holder("array", of(evidence.elements(), Names.singular(name), owner))
                        : InferredType.Plain.ANY;
            default -> othersAre(evidence, ValueTrait.OBJECT) ? object(evidence, name, owner) : InferredType.Plain.ANY;
        };
    }

    /** The keys that are taken for a struct's members. Each of the rest gets a note. */
    List<String> members(ObservedValues evidence, Predicate<String> known) {
        ValueSummary shape = evidence.shape();
        List<String> usual = ObjectKinds.usualKeys(shape);
        for (String key : shape.keys().stream().filter(known.negate()).toList()) {
            SaveCount saves = shape.member(key).with(ValueTrait.PRESENT);
            if (saves.count() * 2 < shape.count()) {
                notes.accept(
                        evidence.place() + "." + key + " is only in " + saves
                                + (usual.contains(key)
                                        ? ". It was added as a member; remove it if the build doesn't have this member."
                                        : ", so it was left out. If the build has this member, read the structs from a save that has it (--from)."));
            }
        }
        return usual.stream().filter(known.negate()).toList();
    }

    private boolean othersAre(ObservedValues evidence, ValueTrait kind) {
        for (ValueSummary other : evidence.others()) {
            SaveCount odd = other.besides(kind);
            if (!odd.fewOf(other.count())) {
                notes.accept(evidence.place() + " is " + kind.noun() + " now, but not in " + odd
                        + ". The game converts before it migrates, so the old value may not load. "
                        + "The member's type is any for now: set the real type, and add a migration step.");
                return false;
            }
        }
        return true;
    }

    private InferredType number(ObservedValues evidence) {
        ValueSummary all = evidence.peers();
        boolean whole = !all.with(ValueTrait.FRACTION).any()
                && !all.with(ValueTrait.BEYOND_INT64).any();
        SaveCount cause = all.with(whole ? ValueTrait.BEYOND_INT32 : ValueTrait.FRACTION);
        String type = whole
                ? cause.any() ? "int64" : "int32"
                : all.with(ValueTrait.BEYOND_FLOAT).any() ? "double" : "float";
        if (cause.any() && cause.fewOf(all.count())) {
            notes.accept(evidence.place() + " is " + type + " only because of " + cause + "; elsewhere it "
                    + (whole ? "fits an int32." : "is a whole number."));
        }
        return new InferredType.Plain(type);
    }

    private InferredType string(ObservedValues evidence) {
        Set<String> strings = evidence.peers().strings();
        long ids = strings.stream().filter(isItemId).count();
        if (ids > 0 && ids * 2 >= strings.size()) {
            return new InferredType.Plain("ref");
        }
        if (allAre(evidence, ValueTrait.NOT_GUID)) {
            return new InferredType.Plain("guid");
        }
        return new InferredType.Plain(allAre(evidence, ValueTrait.NOT_DATE) ? "datetime" : "string");
    }

    private static boolean allAre(ObservedValues evidence, ValueTrait otherwise) {
        return evidence.all()
                .noneMatch(shape -> shape.with(otherwise).any()
                        || shape.besides(ValueTrait.STRING).any());
    }

    private InferredType object(ObservedValues evidence, String name, String owner) {
        StructType engine = ObjectKinds.engineStruct(evidence.shape());
        if (engine != null && evidence.all().allMatch(shape -> ObjectKinds.converts(shape, engine))) {
            return new InferredType.Plain(engine.toString());
        }
        if (engine == null
                && (evidence.shape().keys().isEmpty()
                        || ObjectKinds.isMap(evidence.shape(), name)
                        || ObjectKinds.isMap(evidence.peers(), name))) {
            return new InferredType.Holder("map", of(evidence.values(), Names.singular(name), owner));
        }
        InferredType.Struct struct = struct(evidence, name, owner);
        List<InferredType.Struct> namesakes = made.computeIfAbsent(name, absent -> new ArrayList<>());
        for (InferredType.Struct earlier : namesakes) {
            if (absorb(earlier, struct)) {
                return earlier;
            }
        }
        namesakes.add(struct);
        return struct;
    }

    private InferredType.Struct struct(ObservedValues evidence, String name, String owner) {
        InferredType.Struct struct = new InferredType.Struct(name, owner);
        for (String key : members(evidence, key -> false)) {
            struct.members().add(new Property(key, of(evidence.member(key), Names.pascal(key), name)));
        }
        return struct;
    }

    /** Widens a struct to serve for another with the same members, if it can. */
    private static boolean absorb(InferredType.Struct into, InferredType.Struct other) {
        List<Property> joined = new ArrayList<>();
        for (Property member : into.members()) {
            Property twin = other.member(member.key());
            InferredType form = twin == null ? null : join(member.form(), twin.form());
            // Filling in a struct could make one that holds itself.
            if (form == null || (form instanceof InferredType.Struct && !form.equals(member.form()))) {
                return false;
            }
            joined.add(new Property(member.key(), form));
        }
        if (joined.size() != other.members().size()) {
            return false;
        }
        into.members().clear();
        into.members().addAll(joined);
        return true;
    }

    private static @Nullable InferredType join(InferredType a, InferredType b) {
        if (a.equals(b) || a.equals(InferredType.Plain.UNSEEN) || b.equals(InferredType.Plain.UNSEEN)) {
            return a.equals(InferredType.Plain.UNSEEN) ? b : a;
        }
        if (a instanceof InferredType.Holder left
                && b instanceof InferredType.Holder right
                && left.kind().equals(right.kind())) {
            InferredType element = join(left.element(), right.element());
            return element == null ? null : new InferredType.Holder(left.kind(), element);
        }
        if (a instanceof InferredType.Plain left && b instanceof InferredType.Plain right) {
            List<String> both = List.of(left.name(), right.name());
            if (NUMBERS.containsAll(both)) {
                boolean needsDouble = both.contains("double") || both.containsAll(List.of("int64", "float"));
                return new InferredType.Plain(needsDouble ? "double" : both.contains("float") ? "float" : "int64");
            }
            return STRINGS.containsAll(both) ? new InferredType.Plain("string") : null;
        }
        return null;
    }
}
