package dendro.model.infer;

import dendro.model.save.Kind;
import dendro.model.schema.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the C++ struct of a field, from what the classes call their variables and from the members in the saves. */
final class HeaderMatch {
    private static final List<String> CHARACTER_VARIABLES = Kind.CHARACTER.fields().stream()
            .filter(name -> !name.equals("data"))
            .toList();
    private static final Pattern CHARACTER_CLASS =
            Pattern.compile("A\\w*(Character|Pawn|PlayerState)\\w*|U\\w*CharacterComponent");

    /** Shared members count up to 1, so a variable decides it, and a likely name only helps. */
    private static final double VARIABLE = 4;

    private static final double NAMED_IN_FILE = 2;
    private static final double LIKELY_NAME = 0.3;
    private static final double ENOUGH = 0.5;

    private final Headers headers;
    private final HeaderForms forms;
    private final List<String> unmatched = new ArrayList<>();

    HeaderMatch(Headers headers, HeaderForms forms) {
        this.headers = headers;
        this.forms = forms;
    }

    /**
     * Null if no struct fits, or several fit equally.
     *
     * @param declared the field's type in the project file so far
     * @param saved the members that the saves have
     */
    @Nullable
    CppType find(String field, Type declared, List<String> saved) {
        NavigableMap<Double, List<CppType>> ranking = new TreeMap<>();
        Set<String> held = heldFor(field);
        for (CppType struct : headers.structs()) {
            List<String> keys = forms.keys(struct);
            double shared = Math.max(Names.overlap(keys, saved), Names.overlap(keys, DeclaredTypes.keys(declared)));
            boolean versioned = forms.isVersioned(struct);
            boolean inFile = List.of(struct.name(), HeaderForms.name(struct)).contains(declared.toString());
            boolean likely = resembles(struct.name(), field);
            double score = shared
                    + (held.contains(struct.name()) && (versioned || shared > 0) ? VARIABLE : 0)
                    + (inFile && (versioned || shared > 0) ? NAMED_IN_FILE : 0)
                    + (likely ? LIKELY_NAME : 0);
            // A struct with no version is a poor candidate, since Redwood can't load it.
            ranking.computeIfAbsent(versioned ? score : score / 2 - 0.01, absent -> new ArrayList<>())
                    .add(struct);
        }
        if (ranking.isEmpty() || ranking.lastKey() < ENOUGH) {
            if (!ranking.isEmpty() && !saved.isEmpty()) {
                unmatched.add(field);
            }
            return null;
        }
        List<CppType> best = ranking.lastEntry().getValue();
        if (best.size() > 1) {
            headers.note(field + ": " + best.stream().map(CppType::name).collect(Collectors.joining(" and "))
                    + " match equally well, so the headers weren't used for this field. Give the field's struct one of these names, and run"
                    + " init again.");
            return null;
        }
        CppType struct = best.get(0);
        if (ranking.lastKey() < 1) {
            headers.note(struct.place() + ": " + struct.name() + " was matched to " + field
                    + ", though they share only some members. Make sure that it is the right struct.");
        }
        if (!forms.isVersioned(struct)) {
            headers.note(struct.place() + ": " + struct.name() + " has no SchemaVersion, which Redwood needs for "
                    + field + ".");
        }
        return struct;
    }

    /** The fields with saves that no struct has fitted so far. */
    List<String> unmatched() {
        return unmatched;
    }

    /** The types of the variables that are named for a field. */
    private Set<String> heldFor(String field) {
        Set<String> types = new HashSet<>();
        for (CppType owner : headers.classes()) {
            for (CppType.Variable variable : owner.variables()) {
                boolean named = variable.name().equalsIgnoreCase("Data")
                        ? ownsData(owner, field)
                        : !field.startsWith("items.") && variable.name().equalsIgnoreCase(Names.ofField(field));
                if (named) {
                    types.add(variable.type().toString());
                }
            }
        }
        return types;
    }

    /** Characters, items, world and zone all call their variable Data, so its class has to tell. */
    private static boolean ownsData(CppType owner, String field) {
        if (!field.equals("character.data")) {
            return field.startsWith("items.") && owner.name().substring(1).equalsIgnoreCase(Names.ofField(field));
        }
        return owner.variables().stream()
                        .anyMatch(variable -> CHARACTER_VARIABLES.stream().anyMatch(variable.name()::equalsIgnoreCase))
                || owner.bases().stream()
                        .anyMatch(base -> CHARACTER_CLASS.matcher(base).matches());
    }

    private static boolean resembles(String struct, String field) {
        String word = field.equals("world") || field.equals("zone") ? Names.pascal(field) : Names.ofField(field);
        return struct.contains(word);
    }
}
