package dendro.model.workspace;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.Words;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.PushFilter;
import dendro.model.journal.PushHeader;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.query.Export;
import dendro.model.save.Key;
import dendro.model.save.Save;
import dendro.model.save.Store;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Searches the pushes to a source a page at a time, and writes them out. */
@Internal
public final class AuditLog {
    public static final List<String> COLUMNS = List.of(
            "id",
            "time",
            "user",
            "message",
            "saves",
            "forced",
            "unfinished",
            "proposal",
            "proposedBy",
            "importedBy",
            "held");
    private static final int EXPORT_PAGE = 5_000;

    private final Journal journal;
    private final Store store;

    /** @param held how many of the push's changes the team still holds */
    public record Entry(PushRecord push, PushHeader header, int held) {
        /** As in "3 saves", or "3 saves, 1 held". */
        public String size() {
            return Words.count(push.saves(), "save") + (held == 0 ? "" : ", " + Words.number(held) + " held");
        }

        public JsonObject json() {
            JsonObject.Builder line = JsonObject.builder()
                    .add("id", push.id())
                    .add("time", push.time().toString())
                    .add("user", push.user())
                    .add("message", push.message())
                    .add("saves", push.saves());
            PushHeader.Credit credit = header.credit();
            if (header.forced()) {
                line.add("forced", true);
            }
            if (held > 0) {
                line.add("held", held);
            }
            if (!push.finished()) {
                line.add("unfinished", true);
            }
            if (!credit.proposal().isEmpty()) {
                line.add("proposal", credit.proposal())
                        .add("proposedBy", credit.proposedBy())
                        .add("approvedBy", push.user());
            }
            if (!credit.importedBy().isEmpty()) {
                line.add("importedBy", credit.importedBy());
            }
            return line.build();
        }

        /** With its end. */
        public String line(Export form) {
            PushHeader.Credit credit = header.credit();
            return form == Export.JSON_LINES
                    ? json() + "\n"
                    : form.csvLine(Stream.of(
                                    push.id(),
                                    push.time(),
                                    push.user(),
                                    push.message(),
                                    push.saves(),
                                    header.forced(),
                                    !push.finished(),
                                    credit.proposal(),
                                    credit.proposedBy(),
                                    credit.importedBy(),
                                    held)
                            .map(value -> new JsonString(value.toString())));
        }
    }

    /** @param total how many pushes the source has, whether they match or not */
    public record Count(int matching, int total) {
        /** As in "3 of 40 pushes". */
        public String summary() {
            return (matching == total ? "" : Words.number(matching) + " of ") + Words.count(total, "push");
        }
    }

    /** The pushes that one filter lets through, newest first. */
    public final class Search {
        private final PushFilter filter;
        private final List<Key> saves;

        private Search(PushFilter filter) {
            this.filter = filter;
            saves = filter.save().isEmpty() ? List.of() : keys(filter.save());
        }

        /** The saves that the filter names. */
        public List<Key> saves() {
            return saves;
        }

        /** @param after the last entry of the page before; null for the first page */
        public List<Entry> page(@Nullable Entry after, int size) {
            Map<String, Long> held =
                    journal.held().stream().collect(Collectors.groupingBy(JournalEntry::pushId, Collectors.counting()));
            return journal.search(filter, saves, after == null ? null : after.header, size).stream()
                    .map(push -> new Entry(
                            PushRecord.of(journal, push),
                            push,
                            held.getOrDefault(push.id(), 0L).intValue()))
                    .toList();
        }

        /** Every entry. The pages are read as they are needed. */
        public Stream<Entry> all() {
            return Stream.iterate(
                            page(null, EXPORT_PAGE),
                            page -> !page.isEmpty(),
                            page -> page.size() < EXPORT_PAGE
                                    ? List.of()
                                    : page(page.get(page.size() - 1), EXPORT_PAGE))
                    .flatMap(List::stream);
        }

        public Count count() {
            int total = journal.count(PushFilter.ALL, List.of());
            return new Count(filter.equals(PushFilter.ALL) ? total : journal.count(filter, saves), total);
        }

        public void export(Path file, Export form) {
            form.write(file, form.header(COLUMNS), all().map(entry -> entry.line(form)));
        }
    }

    AuditLog(Journal journal, Store store) {
        this.journal = journal;
        this.store = store;
    }

    /** @throws DendroException if the filter names a save that neither the source nor any push has */
    public Search search(PushFilter filter) {
        return new Search(filter);
    }

    /** For each of some pushes, how many of its saves are reverted. */
    public Map<String, Integer> revertedSaves(Collection<String> ids) {
        Map<String, Integer> counts = new HashMap<>();
        journal.reverts(ids)
                .forEach((id, reverts) -> counts.put(id, reverts.done().size()));
        return counts;
    }

    /** How many pushes are running or broke off. */
    public int unfinished() {
        return journal.unfinished().size();
    }

    /** Equal to an earlier result only if the pushes are as they were. In a team, the proposals too. */
    public Object revision() {
        return journal.revision();
    }

    /** A save that is gone is looked for in the journal. */
    private List<Key> keys(String key) {
        List<Key> stored = store.find(key).stream().map(Save::key).toList();
        List<Key> keys = !stored.isEmpty() ? stored : journal.keys(key);
        if (keys.isEmpty()) {
            throw new DendroException("There is no save " + key
                    + " in this source or in its history. Give a whole key, such as character/000");
        }
        return keys;
    }
}
