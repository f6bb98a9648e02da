package dendro.model.propose;

import static java.util.Objects.requireNonNull;

import dendro.model.Spelling;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.propose.StepProposal.Option;
import dendro.model.propose.StepProposal.Sureness;
import dendro.model.schema.Member;
import dendro.model.schema.Scalar;
import dendro.model.schema.Step;
import dendro.model.schema.StructType;
import dendro.model.schema.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The steps for one value whose scalar type or enum has changed. */
final class TypeChanges {
    private final RenameProofs identities;
    private final FoundChanges found;

    TypeChanges(RenameProofs identities, FoundChanges found) {
        this.identities = identities;
        this.found = found;
    }

    static boolean isSingle(Type type) {
        return type instanceof Scalar || type instanceof Type.Choice;
    }

    /** Whether a value of one type may well have become one of the other, with nothing else to say so. */
    static boolean isPlausible(Type old, Type now) {
        if (old instanceof Scalar from && now instanceof Scalar to) {
            return from == to || (from.isNumber() && to.isNumber()) || (isText(from) && isText(to));
        }
        if (old instanceof Type.Choice from && now instanceof Type.Choice to) {
            return from.name().equals(to.name()) || from.values().stream().anyMatch(value -> to.find(value) != null);
        }
        if (old instanceof StructType from && now instanceof StructType to) {
            long kept = from.members().stream()
                    .filter(member -> to.member(member.name()) != null)
                    .count();
            return from.toString().equals(to.toString())
                    || 2 * kept >= Math.max(from.members().size(), to.members().size());
        }
        Member from = old.child(new JsonPath.Wildcard(true));
        Member to = now.child(new JsonPath.Wildcard(true));
        return from != null
                && to != null
                && (isPlausible(from.type(), to.type())
                        || (old.getClass() != now.getClass()
                                && !ArrayMapConversions.between(old, now).isEmpty()));
    }

    /** Whether steps can take a value of one type to the other. */
    static boolean canBecome(Type old, Type now) {
        if (old == Scalar.ANY || now == Scalar.ANY || (isSingle(old) && isSingle(now))) {
            return true;
        }
        if (old instanceof StructType || now instanceof StructType || isSingle(old) || isSingle(now)) {
            return old instanceof StructType && now instanceof StructType;
        }
        JsonPath.Segment all = new JsonPath.Wildcard(true);
        return old.getClass() == now.getClass()
                ? canBecome(
                        requireNonNull(old.child(all)).type(),
                        requireNonNull(now.child(all)).type())
                : !ArrayMapConversions.between(old, now).isEmpty();
    }

    void compare(ValuePlace old, Type now) {
        if (old.type() instanceof Type.Choice from && now instanceof Type.Choice to) {
            from.entries().forEach(entry -> number(old, from, entry, to));
            from.entries().forEach(entry -> otherSpellings(old, from, entry, to));
            from.entries().forEach(entry -> value(old, from, entry, to));
        } else if (old.type() instanceof Type.Choice from && now instanceof Scalar to && to.isNumber()) {
            JsonObject.Builder numbers = JsonObject.builder();
            from.entries().forEach(entry -> numbers.add(stored(from, entry), entry.number()));
            found.add(
                    old,
                    null,
                    Sureness.LIKELY,
                    "The enum " + from + " became " + to + ".",
                    List.of(Option.of("Replace each name by its number", "replace", old.path())
                            .with("values", numbers.build())
                            .with("onRollback", new JsonString("mapBack"))));
        } else if (old.type() instanceof Scalar from && now instanceof Scalar to && !loadsAsItIs(from, to)) {
            convert(old, from, to);
        }
    }

    /** A map's keys are out of every built-in step's reach. */
    void compareKeys(ValuePlace old, Type.Dictionary from, Type.Dictionary to) {
        if (from.key() instanceof Type.Choice was && to.key() instanceof Type.Choice now) {
            List<String> retired = was.values().stream()
                    .filter(value -> now.find(value) == null)
                    .toList();
            if (!retired.isEmpty()) {
                found.add(
                        old,
                        null,
                        Sureness.LIKELY,
                        "Its keys are of " + now + ", which no longer has " + String.join(", ", retired) + ".",
                        List.of(found.script(old, "replace the retired keys of " + old.path())));
            }
        }
    }

    private void convert(ValuePlace old, Scalar from, Scalar to) {
        String reason = "Its type changed from " + from + " to " + to + ".";
        if (!to.isInteger() || from.isInteger() || from == Scalar.BOOL) {
            found.add(
                    old,
                    null,
                    Sureness.CERTAIN,
                    reason,
                    List.of(Option.of(
                            "Convert to " + to,
                            "convert",
                            old.path(),
                            "type",
                            to.toString(),
                            "from",
                            from.toString())));
            return;
        }
        List<Option> roundings = new ArrayList<>();
        for (Step.Rounding rounding : Step.Rounding.values()) {
            String words = switch (rounding) {
                case NEAREST -> "to the nearest";
                case FLOOR -> "down";
                case CEIL -> "up";
                case TRUNC -> "toward zero";
            };
            roundings.add(Option.of(
                    "Convert to " + to + ", rounding " + words,
                    "convert",
                    old.path(),
                    "type",
                    to.toString(),
                    "round",
                    rounding.name().toLowerCase(Locale.ROOT),
                    "from",
                    from.toString()));
        }
        found.add(old, null, Sureness.LIKELY, reason + " The rounding is your choice.", roundings);
    }

    /** A save may hold a value's number instead of its name, and then loads as whatever has that number now. */
    private void number(ValuePlace old, Type.Choice from, Type.Choice.Entry entry, Type.Choice to) {
        String name = stored(from, entry);
        if (!name.equals(to.find(entry.number()))) {
            found.addIfStored(
                    old,
                    JsonNumber.of(entry.number()),
                    "Some saves hold " + name + " as the number " + entry.number() + ", which " + to
                            + " no longer has for it.",
                    respelling(old, "the number", Long.toString(entry.number()), name));
        }
    }

    /** Unreal also loads a name in another letter case, or after its enum's name. A replace step matches exactly. */
    private void otherSpellings(ValuePlace old, Type.Choice from, Type.Choice.Entry entry, Type.Choice to) {
        String name = stored(from, entry);
        String scoped = from.name() + "::" + entry.name();
        Stream.of(entry.name(), scoped, "E" + scoped, name.toLowerCase(Locale.ROOT), name.toUpperCase(Locale.ROOT))
                .distinct()
                .filter(spelling -> !spelling.equals(name) && to.find(spelling) == null)
                .forEach(spelling -> found.addIfStored(
                        old,
                        new JsonString(spelling),
                        "Some saves spell " + name + " as " + spelling + ".",
                        respelling(old, spelling, spelling, name)));
    }

    private static Option respelling(ValuePlace old, String label, String stored, String name) {
        return Option.of("Replace " + label + " by " + name, "replace", old.path())
                .with("values", JsonObject.builder().add(stored, name).build())
                .with("onRollback", new JsonString("keep"));
    }

    private void value(ValuePlace old, Type.Choice from, Type.Choice.Entry entry, Type.Choice to) {
        String value = stored(from, entry);
        if (to.find(value) != null) {
            return;
        }
        String redirected = identities.redirected(from, entry.name(), to);
        String shownAnew = to.find(entry.name());
        String sameNumber = to.find(entry.number());
        boolean takesItsPlace = sameNumber != null && from.find(sameNumber) == null;
        List<String> targets = new ArrayList<>(to.values());
        targets.sort(Comparator.comparing((String each) -> !each.equals(redirected))
                .thenComparing(each -> !each.equals(shownAnew))
                .thenComparing(each -> !(takesItsPlace && each.equals(sameNumber)))
                .thenComparing(each -> from.find(each) != null)
                .thenComparing(each -> -Spelling.likeness(value, each)));
        List<Option> options = new ArrayList<>();
        for (String target : targets) {
            options.add(Option.of("Replace by " + target, "replace", old.path())
                    .with("values", JsonObject.builder().add(value, target).build())
                    .with("onRollback", new JsonString(from.find(target) != null ? "keep" : "mapBack")));
        }
        options.add(found.script(old, "replace " + value + " in " + old.path()));
        Json stored = new JsonString(value);
        if (redirected != null || shownAnew != null) {
            found.add(
                    old,
                    stored,
                    Sureness.CERTAIN,
                    redirected != null
                            ? "A Core Redirect renames the value."
                            : "Only the value's display name changed.",
                    options);
        } else if (takesItsPlace) {
            found.add(
                    old,
                    stored,
                    Sureness.LIKELY,
                    sameNumber + " is new in " + to + ", and has the number that " + value + " had.",
                    options);
        } else {
            found.add(
                    old,
                    stored,
                    Sureness.GUESS,
                    to + " no longer has " + value + ", and a save with it won't load. Choose what takes its place.",
                    options);
        }
    }

    private static String stored(Type.Choice type, Type.Choice.Entry entry) {
        return requireNonNull(type.find(entry.name()));
    }

    private static boolean isText(Scalar type) {
        return !type.isNumber() && type != Scalar.BOOL && type != Scalar.ANY;
    }

    private static boolean loadsAsItIs(Scalar from, Scalar to) {
        if (from == to || from == Scalar.ANY || to == Scalar.ANY || (isText(from) && isText(to))) {
            return true;
        }
        return from.isNumber()
                && to.isNumber()
                && (!to.isInteger() || (from.isInteger() && to.holds(from.min()) && to.holds(from.max())));
    }
}
