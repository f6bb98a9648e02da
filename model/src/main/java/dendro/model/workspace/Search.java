package dendro.model.workspace;

import dendro.model.Internal;
import dendro.model.json.JsonPath;
import dendro.model.live.ListedSave;
import dendro.model.query.Match;
import dendro.model.query.Query;
import dendro.model.query.Vocabulary;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import dendro.model.scan.SaveSearch;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Queries over a whole source, and finding saves and values by a few letters. */
public final class Search {
    private final SaveSearch search;

    Search(SaveSearch search) {
        this.search = search;
    }

    /**
     * Hands each match to {@code sink} as it is found, in the store's order. A match has the problems that lie in
     * containers and between saves only if the query looks at {@code problem}, since that takes a check of everything first.
     */
    public void run(Query query, Consumer<Match> sink, Progress progress) {
        search.run(query, sink, progress);
    }

    /** What the first saves of each kind have. */
    @Internal
    public Vocabulary vocabulary() {
        return search.vocabulary();
    }

    /** The saves whose name or key comes closest to a text, among those listed and those that a realm finds. */
    @Internal
    public List<SaveSearch.Hit> saves(String text, List<ListedSave> listed, int most) {
        Map<Key, String> names = new LinkedHashMap<>();
        listed.forEach(entry -> names.put(entry.key(), entry.name()));
        return search.saves(text, names, most);
    }

    /** Hands the stored values that contain a text to {@code sink}, a few of each save, until it is cancelled. */
    @Internal
    public void values(String text, Consumer<SaveSearch.Hit> sink, Progress progress) {
        search.values(text, sink, progress);
    }

    /** The texts at a path in the first 1,000 characters. */
    @Internal
    public List<String> textsAt(JsonPath path) {
        return search.textsAt(path);
    }
}
