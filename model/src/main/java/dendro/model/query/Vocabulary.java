package dendro.model.query;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The paths that a sample of saves has, and their usual values, for completing what a user types. */
@Internal
public final class Vocabulary {
    public static final Vocabulary EMPTY = new Vocabulary(List.of());

    private static final int MOST_PATHS = 5_000;
    private static final int MOST_VALUES = 60;
    private static final int MOST_OFFERED = 12;
    private static final Pattern LAST_WORD = Pattern.compile("(" + FilterSyntax.WORD + ")?\\z");
    private static final Pattern LAST_VALUE =
            Pattern.compile("(" + FilterSyntax.WORD + ")\\s*(?:!=|==?|~)\\s*(\"[^\"]*|[^\\s\"()=]*)\\z");

    private final Map<String, Set<String>> paths = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** @param start where the text begins that a choice replaces, up to the caret */
    public record Completion(int start, List<String> choices) {}

    public Vocabulary(List<? extends Json> roots) {
        roots.forEach(root -> learn(root, JsonPath.ROOT));
    }

    /** For the text of a filter up to the caret. A path by itself is one too. */
    public Completion complete(String typed) {
        Matcher value = LAST_VALUE.matcher(typed);
        if (value.find()) {
            String term = value.group(1);
            Stream<String> known = Term.WORDS.contains(term)
                    ? Term.parse(term).choices().stream()
                    : paths.getOrDefault(term, Set.of()).stream();
            FuzzyMatch closeness = new FuzzyMatch(value.group(2).replace("\"", ""));
            return new Completion(
                    value.start(2),
                    best(known, closeness)
                            .map(text -> new JsonString(text).toString())
                            .toList());
        }
        Matcher word = LAST_WORD.matcher(typed);
        String start = word.find() ? word.group() : "";
        String before = typed.substring(0, typed.length() - start.length());
        if (start.isEmpty() || !before.matches("(?is)\\s*|.*(\\(|\\b(and|or|not)\\s)\\s*")) {
            return new Completion(typed.length(), List.of());
        }
        List<String> choices = best(Stream.concat(Term.WORDS.stream(), paths.keySet().stream()), new FuzzyMatch(start))
                .toList();
        return new Completion(before.length(), choices.equals(List.of(start)) ? List.of() : choices);
    }

    /** A sentence for each of these paths that no sampled save has. */
    public List<String> doubts(List<JsonPath> used) {
        return used.stream()
                .map(JsonPath::generalised)
                .filter(path -> !paths.isEmpty()
                        && path.segments().stream().noneMatch(new JsonPath.Wildcard(false)::equals)
                        && !paths.containsKey(path.toString()))
                .map(path -> "None of the first saves has " + path
                        + best(paths.keySet().stream(), new FuzzyMatch(path.toString()))
                                .limit(1)
                                .map(near -> "; did you mean " + near + "?")
                                .findFirst()
                                .orElse("."))
                .toList();
    }

    private static Stream<String> best(Stream<String> known, FuzzyMatch closeness) {
        return known.map(text -> Map.entry(text, closeness.rank(text)))
                .filter(ranked -> ranked.getValue() != FuzzyMatch.NONE)
                .sorted(Map.Entry.<String, Integer>comparingByValue()
                        .thenComparing(ranked ->
                                ranked.getKey().replaceAll("[^.\\[]", "").length()))
                .limit(MOST_OFFERED)
                .map(Map.Entry::getKey);
    }

    private void learn(Json value, JsonPath path) {
        if (paths.size() >= MOST_PATHS) {
            return;
        } else if (!path.isRoot()) {
            Set<String> values = paths.computeIfAbsent(path.toString(), unused -> new TreeSet<>());
            if (value instanceof JsonString text
                    && values.size() < MOST_VALUES
                    && !text.value().isEmpty()) {
                values.add(text.value());
            }
        }
        for (int i = 0; i < JsonPath.childCount(value); i++) {
            learn(
                    JsonPath.child(value, i),
                    value instanceof JsonObject object
                            ? path.key(object.key(i))
                            : path.then(new JsonPath.Wildcard(true)));
        }
    }
}
