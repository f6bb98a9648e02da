package dendro.model.infer;

import dendro.model.schema.Member;
import dendro.model.schema.SchemaVersion;
import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes up names for structs, and compares names. */
final class Names {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");
    private static final Pattern COLLECTION = Pattern.compile("(?<=.)(Array|List|Map|Set|By\\p{Lu}.*)$");

    private Names() {}

    /** {@code sea-chest} gives {@code SeaChest}. */
    static String pascal(String text) {
        String name = WORD.matcher(text)
                .results()
                .map(word -> Character.toUpperCase(word.group().charAt(0))
                        + word.group().substring(1))
                .collect(Collectors.joining());
        return name.isEmpty() || Character.isDigit(name.charAt(0)) ? "Struct" + name : name;
    }

    static String ofField(String field) {
        return switch (field) {
            case "world", "zone", "player" -> pascal(field) + "Data";
            case "character.data" -> "CharacterData";
            default -> pascal(field.substring(field.indexOf('.') + 1));
        };
    }

    /** {@code EntryArray} and {@code Entries} give {@code Entry}. */
    static String singular(String name) {
        String bare = COLLECTION.matcher(name).replaceFirst("");
        if (bare.endsWith("ies")) {
            return bare.substring(0, bare.length() - 3) + "y";
        }
        if (Stream.of("sses", "xes", "ches", "shes").anyMatch(bare::endsWith)) {
            return bare.substring(0, bare.length() - 2);
        }
        boolean plural = bare.endsWith("s") && Stream.of("ss", "us", "is").noneMatch(bare::endsWith);
        return plural ? bare.substring(0, bare.length() - 1) : bare;
    }

    /** From 0 to 1: the share of all member names that both have. {@code schemaVersion} doesn't count. */
    static double overlap(Collection<String> some, Collection<String> others) {
        Set<String> all = folded(some);
        Set<String> theirs = folded(others);
        long shared = all.stream().filter(theirs::contains).count();
        all.addAll(theirs);
        return all.isEmpty() ? 0 : (double) shared / all.size();
    }

    private static Set<String> folded(Collection<String> keys) {
        return keys.stream()
                .filter(key -> !key.equalsIgnoreCase(SchemaVersion.KEY))
                .map(key -> Member.truncated(key).toLowerCase(Locale.ROOT))
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** As Unreal spells a member in JSON. It isn't cut at its underscores: the project file's reader does that, and two names could be cut alike. */
    static String key(String member) {
        return member.isEmpty()
                ? member
                : Character.toLowerCase(member.charAt(0)) + member.substring(1).replace("ID", "Id");
    }
}
