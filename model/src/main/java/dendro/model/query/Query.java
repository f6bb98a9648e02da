package dendro.model.query;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.save.ScanHint;
import dendro.model.schema.Project;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A filter, and the columns to show of each save that it lets through. It is immutable. */
public final class Query {
    private final Filter filter;
    private final List<String> columns;
    private final List<Term> terms;

    /**
     * @param columns paths, or the words of a filter
     * @throws DendroException if one is neither
     */
    public Query(Filter filter, List<String> columns) {
        this.filter = filter;
        this.columns = columns.stream().map(String::strip).distinct().toList();
        this.terms = this.columns.stream().map(Term::parse).toList();
    }

    public Filter filter() {
        return filter;
    }

    public List<String> columns() {
        return columns;
    }

    /** Whether the whole source must be checked first, since some problems lie between saves. */
    @Internal
    public boolean looksAtProblems() {
        return filter.looksAtProblems()
                || terms.stream().anyMatch(term -> term.word().equals("problem"));
    }

    @Internal
    public ScanHint scanHint(Project project) {
        return filter.scanHint(project, terms);
    }

    /** Null unless the filter lets the save through. */
    @Internal
    public @Nullable Match match(QueriedSave subject) {
        if (!filter.admits(subject)) {
            return null;
        }
        List<@Nullable Json> cells = new ArrayList<>(terms.size());
        terms.forEach(term -> cells.add(term.cell(subject)));
        return new Match(subject.report(), cells);
    }
}
