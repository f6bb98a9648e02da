package dendro.model.infer;

import dendro.model.Internal;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The members and enum values that a project's Core Redirects rename. */
@Internal
public final class CoreRedirects {
    private static final Pattern LINE = Pattern.compile("(?m)^\\s*\\+(Property|Enum)Redirects\\s*=(.*)$");
    private static final Pattern NAME = Pattern.compile("(Old|New)Name\\s*=\\s*\"([^\"]+)\"");
    private static final Pattern PAIR = Pattern.compile("\\(\\s*\"([^\"]+)\"\\s*,\\s*\"([^\"]+)\"\\s*\\)");

    /** By "Type.Old". A redirect names a struct without its prefix F. */
    private final Map<String, String> members = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private final Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    void read(String ini) {
        LINE.matcher(ini).results().forEach(line -> {
            Map<String, String> names = NAME.matcher(line.group(2))
                    .results()
                    .collect(Collectors.toMap(name -> name.group(1), name -> name.group(2), (first, second) -> first));
            String old = names.getOrDefault("Old", "");
            if (line.group(1).equals("Enum")) {
                PAIR.matcher(line.group(2))
                        .results()
                        .forEach(pair ->
                                values.put(GameConfig.lastName(old) + "." + bare(pair.group(1)), bare(pair.group(2))));
            } else if (old.contains(".")) {
                members.put(
                        GameConfig.lastName(old.substring(0, old.lastIndexOf('.'))) + "." + GameConfig.lastName(old),
                        GameConfig.lastName(names.getOrDefault("New", "")));
            }
        });
    }

    public boolean renamesMember(String struct, String old, String now) {
        return Stream.of(struct, struct.replaceFirst("^F(?=\\p{Lu})", ""))
                .anyMatch(type -> successors(members, type, old).anyMatch(now::equalsIgnoreCase));
    }

    /** A member's later names, the newest last. */
    Stream<String> members(String owner, String old) {
        return successors(members, owner, old);
    }

    /** The newest name of an enum's value; null if it has no other. */
    public @Nullable String value(String type, String old) {
        return successors(values, type, old).reduce((first, second) -> second).orElse(null);
    }

    private static Stream<String> successors(Map<String, String> renames, String type, String name) {
        return Stream.iterate(renames.get(type + "." + name), Objects::nonNull, each -> renames.get(type + "." + each))
                .limit(renames.size());
    }

    private static String bare(String value) {
        return value.substring(value.lastIndexOf(':') + 1);
    }
}
