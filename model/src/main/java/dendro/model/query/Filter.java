package dendro.model.query;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.save.Kind;
import dendro.model.save.Prefilter;
import dendro.model.save.ScanHint;
import dendro.model.schema.Project;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An expression like {@code metadata.level >= 10 and name ~ "ash"}. It is immutable. */
public final class Filter {
    public static final Filter ALL = parse("");

    private final String text;
    private final Condition condition;

    private Filter(String text) {
        this.text = text;
        this.condition = FilterSyntax.parse(text);
    }

    /**
     * A blank text lets every save through.
     *
     * @throws FilterMistake naming the place
     */
    public static Filter parse(String text) {
        return new Filter(text);
    }

    /** The saves that have a text in any value. */
    public static Filter anywhere(String text) {
        return parse("* ~ " + new JsonString(text));
    }

    @Internal
    public boolean admits(QueriedSave subject) {
        return condition.holds(term -> term.values(subject));
    }

    /** With its paths starting inside a value, such as an array's element. {@code value} stands for the value itself. */
    @Internal
    public boolean admits(Json value) {
        return condition.holds(term ->
                !value.isContainer() && "value".equals(term.path().toString()) ? List.of(value) : term.values(value));
    }

    @Internal
    public ScanHint scanHint(Project project) {
        return scanHint(project, List.of());
    }

    /** @param shown what else is wanted of each save */
    ScanHint scanHint(Project project, List<Term> shown) {
        Map<Kind, Prefilter> prefilters = new EnumMap<>(Kind.class);
        Stream.of(Kind.values()).forEach(kind -> prefilters.put(kind, condition.prefilter(kind, project)));
        prefilters.values().removeIf(Prefilter.NONE::equals);
        return new ScanHint(
                prefilters.keySet(),
                prefilters,
                Stream.concat(condition.terms(), shown.stream()).anyMatch(Filter::readsGlobals));
    }

    /** Global data has only an {@code id} and its {@code data}. */
    private static boolean readsGlobals(Term term) {
        return term.word().isEmpty()
                && (term.path().isRoot()
                        || !(term.path().segments().get(0) instanceof JsonPath.Name first)
                        || first.name().matches("(?i)id|data"));
    }

    /** The paths that it looks at, in their order. */
    public List<JsonPath> paths() {
        return condition
                .terms()
                .filter(term -> term.word().isEmpty())
                .map(Term::path)
                .distinct()
                .toList();
    }

    @Internal
    public boolean looksAtProblems() {
        return condition.terms().anyMatch(term -> term.word().equals("problem"));
    }

    @Override
    public String toString() {
        return text.strip();
    }
}
