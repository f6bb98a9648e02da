package dendro.model.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.file.AtomicFile;
import dendro.model.file.Folders;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.save.Key;
import dendro.model.save.Reason;
import dendro.model.stored.ChangeFile;
import dendro.model.stored.Spool;
import dendro.model.stored.StoredJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The files of one push. Each is written atomically, so a crash leaves at most a batch whose outcomes are missing.
 * A batch's two files both name its saves, so either can stand in for the other.
 */
record PushFolder(Path path) {
    private static final String HEADER = "push.json";
    private static final String LABELS = "labels.json";
    private static final String PLAN = "plan.gz";
    private static final String PLANNED = "planned.changes.gz";
    private static final Pattern ID = Pattern.compile("\\d{8}-\\d{6}-\\p{XDigit}{6}");
    private static final Pattern BATCH = Pattern.compile("(\\d{6})\\.(changes\\.gz|outcomes\\.json)");

    String id() {
        return Folders.name(path);
    }

    /** False for a folder whose push is only just starting, or died before it had a header. */
    boolean isPush() {
        return Files.exists(path.resolve(HEADER)) || lastBatch() > 0;
    }

    /** Only a finished push has one. */
    Path indexFile() {
        return path.resolve("index.json");
    }

    /** A push that has this file is never pruned. */
    Path keepFile() {
        return path.resolve("keep.json");
    }

    /** A push that has a label is never pruned. */
    List<String> labels() {
        Path file = path.resolve(LABELS);
        return Files.exists(file) ? StoredJson.texts(StoredJson.read(file, RecordCodec.FORMAT), "labels") : List.of();
    }

    void addLabel(String label) {
        Set<String> labels = new TreeSet<>(labels());
        if (labels.add(label)) {
            StoredJson.write(
                    keepFile(),
                    StoredJson.header(RecordCodec.FORMAT)
                            .add("why", "Its saves get its label only once")
                            .build());
            StoredJson.write(
                    path.resolve(LABELS),
                    StoredJson.header(RecordCodec.FORMAT)
                            .add("labels", StoredJson.array(labels))
                            .build());
        }
    }

    Path leaseFile() {
        return path.resolve("running.lock");
    }

    PushHeader header() {
        try {
            PushHeader header = RecordCodec.header(id(), storedHeader(), Files.exists(path.resolve(PLAN)));
            return !header.finished() && Files.exists(indexFile()) ? header.finishedWith(header.saves()) : header;
        } catch (DendroException e) {
            return PushHeader.damaged(id(), Files.exists(indexFile()), String.valueOf(e.getMessage()));
        }
    }

    JsonObject storedHeader() {
        return StoredJson.read(path.resolve(HEADER), RecordCodec.FORMAT);
    }

    void write(PushHeader header, JsonObject others) {
        StoredJson.write(path.resolve(HEADER), RecordCodec.write(header, others));
    }

    /** Keeps a header that can't be read, for whoever wants to look at it. */
    void setHeaderAside() {
        try {
            if (Files.exists(path.resolve(HEADER))) {
                Files.copy(
                        path.resolve(HEADER), path.resolve(HEADER + ".damaged"), StandardCopyOption.REPLACE_EXISTING);
            }
        } catch (IOException e) {
            throw DendroException.of("write the journal", path, e);
        }
    }

    void write(Recipe recipe, List<Change> planned) {
        if (!planned.isEmpty()) {
            new ChangeFile(JsonObject.EMPTY, planned).write(path.resolve(PLANNED));
        }
        recipe.toFile().write(path.resolve(PLAN));
    }

    Recipe recipe(Recipe.Kind kind) {
        if (kind == Recipe.Kind.MIGRATION && !Files.exists(path.resolve(PLAN))) {
            // Format 1 kept a migration's digest in the header.
            return new Recipe(kind, storedHeader(), List.of());
        }
        List<Key> keys = new ArrayList<>();
        JsonObject details = ChangeFile.forEach(path.resolve(PLAN), change -> keys.add(change.key()));
        return new Recipe(kind, details, keys);
    }

    List<Change> planned(Spool spool) {
        return ChangeFile.read(path.resolve(PLANNED), spool::keep).changes();
    }

    /** Batches are numbered from 1 with no gap, so one whose files are both gone is noticed. */
    int lastBatch() {
        return Folders.children(path).stream()
                .map(file -> BATCH.matcher(Folders.name(file)))
                .filter(Matcher::matches)
                .mapToInt(name -> Integer.parseInt(name.group(1)))
                .max()
                .orElse(0);
    }

    void writeChanges(int batch, List<Change> changes) {
        new ChangeFile(JsonObject.EMPTY, changes).write(file(batch, "changes.gz"));
    }

    /** Format 1 put a whole push into one batch, so a batch may be large. */
    List<Change> changes(int batch, Spool spool) {
        return ChangeFile.read(file(batch, "changes.gz"), spool::keep).changes();
    }

    void writeEntries(int batch, List<JournalEntry> entries) {
        byte[] json = RecordCodec.write(entries).toString().getBytes(UTF_8);
        StoredJson.write(file(batch, "outcomes.json"), out -> out.write(json));
    }

    /** @throws DendroException if neither of the batch's files can be read */
    List<JournalEntry> entries(int batch) {
        Path outcomes = file(batch, "outcomes.json");
        if (!Files.exists(outcomes)) {
            return sent(batch);
        }
        try {
            return RecordCodec.entries(id(), batch, StoredJson.read(outcomes, RecordCodec.FORMAT));
        } catch (DendroException e) {
            String why = "The journal no longer says whether the save was written: " + outcomes + " is damaged";
            return sent(batch).stream()
                    .map(entry -> entry.with(JournalEntry.State.UNKNOWN, Reason.DAMAGED_RECORD, why))
                    .toList();
        }
    }

    PushEntries entries() {
        return entries(IntStream.rangeClosed(1, lastBatch()).boxed().toList());
    }

    PushEntries entries(List<Integer> batches) {
        Map<Key, JournalEntry> last = new LinkedHashMap<>();
        String damage = null;
        for (int batch : batches) {
            try {
                entries(batch).forEach(entry -> last.put(entry.key(), entry));
            } catch (DendroException e) {
                damage = e.getMessage();
            }
        }
        return new PushEntries(List.copyOf(last.values()), damage);
    }

    /** Returns whether the push had one of the saves. The header and the plan go first, and the entries that show where to look go last. */
    boolean erase(Erasure erasure, Spool spool) {
        List<Integer> batches = IntStream.rangeClosed(1, lastBatch())
                .filter(batch ->
                        entries(batch).stream().anyMatch(entry -> erasure.keys().contains(entry.key())))
                .boxed()
                .toList();
        Recipe recipe = Files.exists(path.resolve(PLAN)) ? recipe(Recipe.Kind.EDIT) : null;
        if (batches.isEmpty() && (recipe == null || !erasure.concerns(recipe))) {
            return false;
        }
        JsonObject header = storedHeader();
        StoredJson.write(
                path.resolve(HEADER),
                header.with("message", new JsonString(erasure.applyTo(StoredJson.text(header, "message")))));
        if (Files.exists(path.resolve(PLANNED))) {
            new ChangeFile(
                            JsonObject.EMPTY,
                            planned(spool).stream()
                                    .filter(change -> !erasure.keys().contains(change.key()))
                                    .toList())
                    .write(path.resolve(PLANNED));
        }
        if (recipe != null) {
            erasure.applyTo(recipe).toFile().write(path.resolve(PLAN));
        }
        for (int batch : batches) {
            List<JournalEntry> entries = entries(batch);
            writeChanges(
                    batch, changes(batch, spool).stream().map(erasure::applyTo).toList());
            writeEntries(batch, entries.stream().map(erasure::applyTo).toList());
        }
        return true;
    }

    /** The reverts of this push. They are noted here, so that losing a revert's own record doesn't hide it. */
    List<String> revertIds() {
        return Folders.children(path.resolve("reverts")).stream()
                .map(Folders::name)
                .filter(name -> !name.startsWith("."))
                .sorted()
                .toList();
    }

    void noteRevert(String revertId) {
        Path note = path.resolve("reverts").resolve(revertId);
        if (Files.isDirectory(path) && !Files.exists(note)) {
            StoredJson.write(note, StoredJson.header(RecordCodec.FORMAT).build());
            AtomicFile.sync(path);
        }
    }

    void forgetRevert(String revertId) {
        Folders.delete(path.resolve("reverts").resolve(revertId));
    }

    /** Null unless the text can be the name of a folder beside this one. */
    @Nullable
    PushFolder sibling(String id) {
        return isId(id) ? new PushFolder(path.resolveSibling(id)) : null;
    }

    static boolean isId(String text) {
        return ID.matcher(text).matches();
    }

    /** It is renamed first, so that a removal that is cut short leaves nothing that looks like a damaged push. */
    void delete() {
        Path removed = path.resolveSibling("removed-" + id());
        try {
            Files.move(path, removed, StandardCopyOption.ATOMIC_MOVE);
        } catch (NoSuchFileException removedByAnother) {
            return;
        } catch (IOException e) {
            throw DendroException.of("remove", path, e);
        }
        Folders.delete(removed);
    }

    private List<JournalEntry> sent(int batch) {
        List<JournalEntry> entries = new ArrayList<>();
        ChangeFile.forEach(
                file(batch, "changes.gz"),
                change -> entries.add(JournalEntry.sent(id(), batch, entries.size(), change)));
        return entries;
    }

    private Path file(int batch, String ending) {
        return path.resolve(String.format(Locale.ROOT, "%06d.%s", batch, ending));
    }
}
