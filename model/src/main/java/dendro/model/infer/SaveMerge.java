package dendro.model.infer;

import dendro.model.json.JsonString;
import dendro.model.schema.Member;
import dendro.model.schema.Scalar;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.StructType;
import dendro.model.schema.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Brings the structs of a project file up to what the saves show. A type that the values fit is never touched. */
final class SaveMerge {
    private final TypeTable table;
    private final TypeGuesser guess;
    private final Consumer<String> notes;
    private final Map<StructType, List<ObservedValues>> seen = new LinkedHashMap<>();

    /** Whether the evidence is one save of the current build, so that what it lacks is gone. */
    private final boolean exact;

    SaveMerge(TypeTable table, TypeGuesser guess, boolean exact, Consumer<String> notes) {
        this.notes = notes;
        this.table = table;
        this.guess = guess;
        this.exact = exact;
    }

    /** Takes note of the values of a type. A struct can be used in many places, so nothing is decided yet. */
    void observe(Type type, ObservedValues evidence) {
        if (type instanceof Type.Sequence sequence) {
            observe(sequence.element(), evidence.elements());
        } else if (type instanceof Type.Dictionary map) {
            observe(map.element(), evidence.values());
        } else if (type instanceof StructType struct
                && table.declares(struct)
                && !evidence.shape().keys().isEmpty()) {
            seen.computeIfAbsent(struct, absent -> new ArrayList<>()).add(evidence);
            struct.members().forEach(member -> observe(member.type(), values(evidence, member)));
        }
    }

    /** @param declared the types that a header has spoken for */
    void apply(Predicate<Type> declared) {
        seen.forEach((struct, parts) -> {
            if (!declared.test(struct)) {
                merge(struct, ObservedValues.sum(parts.get(0).place(), parts), declared);
            }
        });
    }

    private void merge(StructType struct, ObservedValues evidence, Predicate<Type> declared) {
        Predicate<String> isVersion = SchemaVersion.KEY::equalsIgnoreCase;
        for (Member member : struct.members()) {
            ObservedValues values = values(evidence, member);
            if (!values.shape().with(ValueTrait.PRESENT).any() && !isVersion.test(member.name())) {
                if (exact) {
                    table.remove(struct, member);
                } else {
                    notes.accept(values.place() + " is not in any save of the latest version, but is kept in " + struct
                            + ". Remove the member if the build no longer has it.");
                }
                continue;
            }
            String type = retyped(member.type(), values, Names.pascal(member.name()), struct, declared);
            if (!type.equals(member.type().toString())) {
                table.set(struct, member, "type", new JsonString(type));
                if (!member.type().toString().contains("<any>")) {
                    table.changed(struct, member.name() + " from " + member.type() + " to " + type);
                }
            }
        }
        for (String key : guess.members(evidence, isVersion.or(key -> struct.member(key) != null))) {
            InferredType form = guess.of(evidence.member(key), Names.pascal(key), struct.toString());
            table.add(struct, new Property(key, form), null);
        }
    }

    private String retyped(
            Type type, ObservedValues evidence, String name, StructType owner, Predicate<Type> declared) {
        ValueSummary shape = evidence.shape();
        if (type == Scalar.ANY || shape.count() == 0) {
            return type.toString();
        }
        if (misfits(type, shape) * 2 > shape.count()) {
            return table.text(guess.of(evidence, name, owner.toString()));
        }
        if (exact && type instanceof Type.Choice choice && !declared.test(choice)) {
            List<String> unknown = shape.strings().stream()
                    .filter(value -> choice.find(value) == null)
                    .map(value -> value.substring(value.lastIndexOf(':') + 1))
                    .toList();
            table.addValues(choice, unknown);
        }
        Type element = DeclaredTypes.element(type);
        if (element == null) {
            return type.toString();
        }
        ObservedValues inside = type instanceof Type.Sequence ? evidence.elements() : evidence.values();
        // An array that was empty the last time has something to show now.
        return DeclaredTypes.holding(
                type,
                element == Scalar.ANY
                        ? table.text(guess.of(inside, Names.singular(name), owner.toString()))
                        : retyped(element, inside, Names.singular(name), owner, declared));
    }

    /** How many saves have a value that the game would not write for this type. */
    private static int misfits(Type type, ValueSummary shape) {
        ValueTrait second = type == Scalar.INT64
                ? ValueTrait.STRING
                : type == Scalar.BYTES
                        ? ValueTrait.ARRAY
                        : type instanceof Type.Choice ? ValueTrait.NUMBER : DeclaredTypes.kind(type);
        int misfits = shape.besides(DeclaredTypes.kind(type), second).count();
        if (type instanceof Scalar scalar && scalar.isInteger()) {
            ValueTrait beyond = scalar == Scalar.INT64 ? ValueTrait.BEYOND_INT64 : ValueTrait.BEYOND_INT32;
            misfits += Math.max(
                    shape.with(ValueTrait.FRACTION).count(), shape.with(beyond).count());
        }
        return misfits;
    }

    private static ObservedValues values(ObservedValues struct, Member member) {
        boolean byName =
                struct.shape().member(member.name()).with(ValueTrait.PRESENT).any();
        return struct.member(byName ? member.name() : member.key());
    }
}
