package dendro.model.query;

import dendro.model.check.FieldReport;
import dendro.model.check.Status;
import dendro.model.check.Verdict;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a filter compares and a column shows: a path, or one of the {@link #WORDS}. */
record Term(String word, JsonPath path) {
    private static final String WONT_LOAD = "won't load";

    static final List<String> WORDS = List.of("kind", "verdict", "problem", "key");

    private static final JsonPath NAME = JsonPath.of("name");

    /** @throws DendroException if the text is no path */
    static Term parse(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return new Term(WORDS.contains(lower) ? lower : "", JsonPath.parse(text));
    }

    /** The values that a word can have; none for a path or the key. */
    List<String> choices() {
        Stream<?> choices = switch (word) {
            case "kind" -> Stream.of(Kind.values());
            case "verdict" ->
                Stream.of(List.of(Verdict.values()), List.of(Status.values()), List.of(WONT_LOAD))
                        .flatMap(List::stream);
            case "problem" -> Stream.of(ProblemKind.values());
            default -> Stream.empty();
        };
        return choices.map(Object::toString).distinct().toList();
    }

    /** Whether a save of this kind has it even if it stores no such member. */
    boolean isMadeUp(Kind kind) {
        return !word.isEmpty() || (kind != Kind.CHARACTER && path.equals(NAME));
    }

    List<Json> values(QueriedSave subject) {
        Key key = subject.save().key();
        if (word.isEmpty()) {
            List<Json> values = values(subject.rootFor(path));
            return values.isEmpty() && isMadeUp(key.kind())
                    ? List.of(new JsonString(subject.save().name()))
                    : values;
        }
        Stream<?> words = switch (word) {
            case "kind" -> Stream.of(key.kind());
            case "key" -> Stream.of(key);
            case "problem" -> subject.report().problems().stream().map(Problem::kind);
            // Nearly every save has some field that is current, so that word is only for a whole save.
            default ->
                Stream.concat(
                        subject.report().title().equals(WONT_LOAD)
                                ? Stream.of(subject.report().status(), WONT_LOAD)
                                : Stream.of(subject.report().status()),
                        subject.report().fields().stream()
                                .map(FieldReport::verdict)
                                .filter(verdict -> verdict != Verdict.CURRENT));
        };
        return words.map(Object::toString).distinct().<Json>map(JsonString::new).toList();
    }

    List<Json> values(@Nullable Json root) {
        List<Json> found = new ArrayList<>(1);
        if (root != null) {
            collect(root, 0, found);
        }
        return found;
    }

    /** Null if there is no value; an array for whatever may have several. */
    @Nullable
    Json cell(QueriedSave subject) {
        List<Json> values = values(subject);
        return values.isEmpty()
                ? null
                : path.hasWildcard() || word.equals("problem") ? JsonArray.of(values) : values.get(0);
    }

    private void collect(Json value, int depth, List<Json> found) {
        if (depth == path.size()) {
            found.add(value);
        } else if (path.segments().get(depth) instanceof JsonPath.Wildcard) {
            for (int i = 0; i < JsonPath.childCount(value); i++) {
                collect(JsonPath.child(value, i), depth + 1, found);
            }
        } else {
            int index = path.segments().get(depth).indexIn(value);
            if (index >= 0) {
                collect(JsonPath.child(value, index), depth + 1, found);
            }
        }
    }
}
