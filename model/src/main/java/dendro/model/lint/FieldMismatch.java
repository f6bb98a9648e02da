package dendro.model.lint;

import dendro.model.infer.DeclaredType;
import dendro.model.infer.GameCode;
import dendro.model.infer.GameField;
import dendro.model.infer.Place;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonString;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Member;
import dendro.model.schema.Scalar;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.StructType;
import dendro.model.schema.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a field of the project file differs from the game's declaration. The names of types don't count, and the file may
 * say more than the game can, as with {@code ref} for an {@code FString}.
 */
final class FieldMismatch {
    private static final String FIX = " Update dendro.json from the game, or change the game back.";

    private final GameCode game;
    private final List<Finding> findings = new ArrayList<>();
    private final Set<List<Type>> compared = new HashSet<>();
    private boolean whole = true;

    FieldMismatch(FieldSpec stated, GameField declared, GameCode game) {
        this.game = game;
        if (!declared.enabled()) {
            return;
        }
        if (!stated.enabled()) {
            add(
                    declared.place(),
                    declared.actor() + " uses " + stated.name()
                            + ", but dendro.json has it disabled, so its data isn't checked.");
            return;
        }
        Integer version = declared.version();
        if (version != null && !version.equals(stated.latest())) {
            String message = stated.name() + " is at v" + version + " in the game, and at v" + stated.latest()
                    + " in dendro.json.";
            findings.add(new Finding(
                    Finding.Kind.SCHEMA_DRIFT,
                    true,
                    message
                            + (version < stated.latestFor(version)
                                    ? " Raise the version in the game, or restore the dendro.json of this build."
                                    : FIX),
                    declared.latestPlace()));
        }
        if (game.typeSet().type(declared.struct()) instanceof StructType struct) {
            if (stated.type() instanceof StructType own) {
                members(own, struct);
            } else if (struct.members().size() > 1) {
                add(
                        declared.place(),
                        "dendro.json has no struct for " + stated.name()
                                + ", so its values aren't checked. The game's struct is " + struct + ".");
            }
        } else if (stated.type() instanceof StructType
                && declared.noVariable() == null
                && declared.place().line() > 0) {
            findings.add(new Finding(
                    Finding.Kind.NOT_CHECKED,
                    false,
                    "The struct of " + declared.variable() + " isn't in the game's headers, so " + stated.name()
                            + " can't be compared with dendro.json. Add the header that declares it.",
                    declared.place()));
        }
    }

    List<Finding> findings() {
        return findings;
    }

    /** False if one of the game's structs may have members that weren't read. */
    boolean isWhole() {
        return whole;
    }

    private void members(StructType stated, StructType actual) {
        DeclaredType declared = game.declared(actual.toString());
        if (declared == null || !compared.add(List.of(stated, actual))) {
            return;
        }
        whole &= declared.whole();
        Set<Member> matched = new HashSet<>();
        for (Member member : actual.members()) {
            Member own =
                    stated.member(member.name()) != null ? stated.member(member.name()) : stated.member(member.key());
            DeclaredType.Part part = Objects.requireNonNull(declared.member(member.key()));
            if (own != null) {
                matched.add(own);
            }
            if (!isVersion(member)) {
                member(actual + "." + member.key(), own, member, part);
            }
        }
        for (Member own : stated.members()) {
            if (!matched.contains(own) && !isVersion(own) && declared.whole()) {
                add(
                        declared.origin(),
                        actual + " has no " + own.name()
                                + " in the game, so a stored value is lost on loading. dendro.json still has that member.");
            }
        }
    }

    private void member(String name, @Nullable Member own, Member actual, DeclaredType.Part part) {
        if (own == null) {
            add(part.place(), "The game has " + name + ", which dendro.json lacks.");
        } else if (!fits(own.type(), actual.type())) {
            add(part.place(), name + " is " + actual.type() + " in the game, and " + own.type() + " in dendro.json.");
        } else if (actual.initial() != null && actual.type() != Scalar.ANY && !sameDefault(own, actual)) {
            add(
                    part.place(),
                    name + " has the default " + actual.defaultValue().brief() + " in the game, and "
                            + own.defaultValue().brief() + " in dendro.json.");
        }
    }

    private static boolean sameDefault(Member own, Member actual) {
        if (actual.type() == Scalar.FLOAT
                && own.defaultValue() instanceof JsonNumber stated
                && actual.initial() instanceof JsonNumber given) {
            return (float) stated.doubleValue() == (float) given.doubleValue();
        }
        // The game's own value, read as the file's type, so that a struct's members are completed alike.
        return own.defaultValue()
                        .sameValue(new Member(own.name(), own.type(), actual.initial(), null, null, "").defaultValue())
                || (own.initial() == null
                        && actual.defaultValue().sameValue(actual.type().zero()));
    }

    /** Differences inside a struct or an enum are noted where that is declared, and don't count here. */
    private boolean fits(Type stated, Type actual) {
        if (actual == Scalar.ANY || stated.equals(actual) || saysMore(stated, actual)) {
            return true;
        }
        if (stated instanceof Type.Sequence own && actual instanceof Type.Sequence sequence) {
            return (own.unique() || !sequence.unique()) && fits(own.element(), sequence.element());
        }
        if (stated instanceof Type.Dictionary own && actual instanceof Type.Dictionary map) {
            return fits(own.key(), map.key()) && fits(own.element(), map.element());
        }
        if (stated instanceof Type.Choice own && actual instanceof Type.Choice choice) {
            values(own, choice);
            return true;
        }
        if (stated instanceof StructType own && actual instanceof StructType struct) {
            return fitsStruct(own, struct);
        }
        return false;
    }

    /** A struct of the engine's has no place in the game, so it differs as a whole, at the member that holds it. */
    private boolean fitsStruct(StructType stated, StructType actual) {
        DeclaredType declared = game.declared(actual.toString());
        if (declared == null || stated.isBuiltIn()) {
            return false;
        }
        int before = findings.size();
        members(stated, actual);
        if (!declared.isEngines() || findings.size() == before) {
            return true;
        }
        findings.subList(before, findings.size()).clear();
        return false;
    }

    private static boolean saysMore(Type stated, Type actual) {
        boolean choice = stated instanceof Type.Choice;
        if (actual == Scalar.STRING) {
            return choice || stated.zero() instanceof JsonString;
        }
        if (actual == Scalar.NAME) {
            return choice || stated == Scalar.REF || stated == Scalar.GUID || stated == Scalar.STRING;
        }
        return actual == Scalar.GUID ? stated == Scalar.REF : actual == Scalar.BYTE && choice;
    }

    private void values(Type.Choice stated, Type.Choice actual) {
        DeclaredType declared = game.declared(actual.name());
        if (declared == null || !compared.add(List.of(stated, actual))) {
            return;
        }
        if (stated.asByte() != actual.asByte()) {
            add(
                    declared.origin(),
                    actual + " is saved by its " + (actual.asByte() ? "display names" : "names")
                            + " in the game, but not in dendro.json.");
            return;
        }
        for (Type.Choice.Entry entry : actual.entries()) {
            Type.Choice.Entry own = entry(stated, entry);
            if (own == null) {
                add(
                        declared.origin(),
                        "The game has the value " + entry.displayName() + " in " + actual
                                + ", which dendro.json lacks.");
            } else if (!entry.displayName().equals(entry.name())
                    && !entry.displayName().equalsIgnoreCase(own.displayName())) {
                add(
                        declared.origin(),
                        own.displayName() + " of " + actual + " is called " + entry.displayName()
                                + " in the game, so a save with the old name won't load.");
            }
        }
        for (Type.Choice.Entry own : stated.entries()) {
            if (entry(actual, own) == null) {
                add(
                        declared.origin(),
                        actual + " has no value " + own.displayName()
                                + " in the game, so a save with it won't load. dendro.json still has that value.");
            }
        }
        boolean sameValues = stated.entries().size() == actual.entries().size()
                && stated.entries().stream().allMatch(own -> entry(actual, own) != null);
        if (sameValues
                && stated.entries().stream()
                        .anyMatch(own ->
                                Objects.requireNonNull(entry(actual, own)).number() != own.number())) {
            add(declared.origin(), "The values of " + actual + " have other numbers in the game than in dendro.json.");
        }
    }

    private static Type.Choice.@Nullable Entry entry(Type.Choice choice, Type.Choice.Entry like) {
        return Stream.concat(
                        choice.entries().stream()
                                .filter(entry -> entry.displayName().equalsIgnoreCase(like.displayName())),
                        choice.entries().stream().filter(entry -> entry.name().equalsIgnoreCase(like.name())))
                .findFirst()
                .orElse(null);
    }

    private static boolean isVersion(Member member) {
        return member.name().equalsIgnoreCase(SchemaVersion.KEY);
    }

    private void add(Place place, String message) {
        findings.add(new Finding(Finding.Kind.SCHEMA_DRIFT, true, message + FIX, place));
    }
}
