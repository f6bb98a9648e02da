package dendro.model.workspace;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.Words;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.PushHeader;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonObject;
import dendro.model.query.Export;
import dendro.model.save.Key;
import dendro.model.save.Save;
import dendro.model.save.Store;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Searches the pushes to a source, and writes them out. */
@Internal
public final class AuditLog {
    public static final String CSV_HEADER = "id,time,user,message,saves,forced,unfinished\n";

    private final Journal journal;
    private final Store store;

    /** One push. */
    public record Entry(PushRecord push, boolean forced) {
        public JsonObject json() {
            JsonObject line = JsonObject.builder()
                    .add("id", push.id())
                    .add("time", push.time().toString())
                    .add("user", push.user())
                    .add("message", push.message())
                    .add("saves", push.saves())
                    .build();
            line = forced ? line.with("forced", JsonBool.TRUE) : line;
            return push.finished() ? line : line.with("unfinished", JsonBool.TRUE);
        }

        /** With its end. */
        public String line(Export form) {
            return form == Export.JSON_LINES
                    ? json() + "\n"
                    : Stream.of(
                                    push.id(),
                                    push.time(),
                                    push.user(),
                                    push.message(),
                                    push.saves(),
                                    forced,
                                    !push.finished())
                            .map(value -> Export.cell(value.toString()))
                            .collect(Collectors.joining(",", "", "\n"));
        }
    }

    /**
     * @param entries newest first
     * @param total how many pushes the source has, whether they match or not
     */
    public record Found(List<Entry> entries, int total) {
        /** As in "3 of 40 pushes". */
        public String summary() {
            return (entries.size() == total ? "" : Words.number(entries.size()) + " of ")
                    + Words.number(total)
                    + (total == 1 ? " push" : " pushes");
        }
    }

    AuditLog(Journal journal, Store store) {
        this.journal = journal;
        this.store = store;
    }

    /** @throws DendroException if the filter names a save that neither the source nor any push has */
    public Found find(PushFilter filter) {
        List<PushHeader> all = journal.pushes();
        List<PushHeader> pushes = all.stream().filter(filter::admits).toList();
        if (!filter.save().isEmpty()) {
            Set<String> touching =
                    journal
                            .timeline(
                                    keys(filter.save()),
                                    pushes.stream().map(PushHeader::id).toList())
                            .stream()
                            .filter(entry -> entry.state() == JournalEntry.State.WRITTEN || entry.isInDoubt())
                            .map(JournalEntry::pushId)
                            .collect(Collectors.toSet());
            pushes =
                    pushes.stream().filter(push -> touching.contains(push.id())).toList();
        }
        return new Found(
                pushes.stream()
                        .map(push -> new Entry(PushRecord.of(journal, push), push.forced()))
                        .toList(),
                all.size());
    }

    /**
     * The saves whose key reads so. One that is gone is looked for in every push, which is slower.
     *
     * @throws DendroException if there is none
     */
    public List<Key> keys(String key) {
        List<Key> stored = store.find(key).stream().map(Save::key).toList();
        List<Key> keys = !stored.isEmpty()
                ? stored
                : journal.pushes().stream()
                        .flatMap(push -> journal.entries(push.id()).all().stream())
                        .map(JournalEntry::key)
                        .filter(pushed -> pushed.toString().equals(key))
                        .distinct()
                        .toList();
        if (keys.isEmpty()) {
            throw new DendroException("There is no save " + key
                    + " in this source or in its history. Give a whole key, such as character/000");
        }
        return keys;
    }

    public static void export(Path file, Export form, List<Entry> entries) {
        form.write(file, form == Export.CSV ? CSV_HEADER : "", entries.stream().map(entry -> entry.line(form)));
    }
}
