package dendro.model.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.file.FileLock;
import dendro.model.file.Folders;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.save.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The record of one push: a folder with its header and, for each batch, the changes and then what became of them.
 * Every file is written atomically, so a crash leaves at most a batch whose outcome is missing.
 */
public final class PushLog {
    private static final String HEADER = "push.json";
    private static final String PLAN = "plan.gz";
    private static final Pattern BATCH = Pattern.compile("(\\d{6})\\.changes\\.gz");

    private final Path folder;
    private JsonObject header;

    PushLog(Path folder, JsonObject header) {
        this.folder = folder;
        this.header = header;
    }

    /** Null if the folder has no header, as when its push is only just starting. */
    static @Nullable PushLog at(Path folder) {
        return Files.exists(folder.resolve(HEADER)) ? new PushLog(folder, Stored.read(folder.resolve(HEADER))) : null;
    }

    public String id() {
        return Folders.name(folder);
    }

    public Instant time() {
        return Instant.parse(Stored.text(header, "time"));
    }

    public String user() {
        return Stored.text(header, "user");
    }

    public String message() {
        return Stored.text(header, "message");
    }

    public boolean isForced() {
        return Stored.flag(header, "forced");
    }

    /** Whether it migrates the whole source, so that resuming it also covers the saves that it never reached. */
    public boolean isMigration() {
        return !steps().isEmpty();
    }

    /** The digest of the project file that a migration began with. */
    public String steps() {
        return Stored.text(header, "steps");
    }

    public boolean isFinished() {
        return Stored.flag(header, "finished");
    }

    /** The process that last wrote to the source for this push. */
    public long pid() {
        return Stored.number(header, "pid", 0);
    }

    public int written() {
        return (int) (isFinished() ? Stored.number(header, "saves", 0) : count(Line.State.WRITTEN));
    }

    public long count(Line.State state) {
        return lines().stream().filter(line -> line.state() == state).count();
    }

    /** The right to write to this record; null while another push, here or in another process, has it. */
    public @Nullable FileLock claim() {
        try {
            FileLock claim = FileLock.tryTake(folder.resolve("running.lock"));
            if (claim != null && Files.exists(folder.resolve(HEADER))) {
                header = Stored.read(folder.resolve(HEADER));
            }
            return claim;
        } catch (IOException e) {
            throw DendroException.of("write the journal", folder, e);
        }
    }

    /** Puts the recipe of a bulk edit on disk, with the keys of all its saves, before the push is started. */
    public void plan(JsonObject recipe, List<Key> keys) {
        new ChangeFile(
                        recipe.inserting(0, "format", JsonNumber.of(Stored.FORMAT)),
                        keys.stream()
                                .map(key -> new Change(key, null, null, Intent.EDIT))
                                .toList())
                .write(folder.resolve(PLAN));
    }

    /** Null unless it is a bulk edit. */
    public @Nullable ChangeFile plan() {
        return hasPlan() ? ChangeFile.read(folder.resolve(PLAN)) : null;
    }

    public boolean hasPlan() {
        return Files.exists(folder.resolve(PLAN));
    }

    /** The saves of a bulk edit that are known not to be written, and that no batch has waiting. */
    public List<Key> unreached() {
        ChangeFile plan = plan();
        if (plan == null) {
            return List.of();
        }
        Set<Key> reached = lines().stream()
                .filter(line -> line.state() != Line.State.DROPPED)
                .map(Line::key)
                .collect(Collectors.toSet());
        unsettled().forEach(batch -> changes(batch).forEach(change -> reached.add(change.key())));
        return plan.changes().stream()
                .map(Change::key)
                .filter(key -> !reached.contains(key))
                .toList();
    }

    /** @param asksDirector whether a Director says who is playing */
    public void start(boolean asksDirector) {
        JsonObject started =
                header.with("pid", JsonNumber.of(ProcessHandle.current().pid()));
        save(asksDirector ? started.with("director", JsonBool.TRUE) : started);
    }

    public boolean askedDirector() {
        return Stored.flag(header, "director");
    }

    /** Puts changes on disk, before any of them is written to the store. Returns the batch's number. */
    public int append(List<Change> changes) {
        int batch = batches().stream().mapToInt(Integer::intValue).max().orElse(0) + 1;
        new ChangeFile(Stored.header().build(), changes).write(changesFile(batch));
        return batch;
    }

    /** Records what became of a batch, in the order of its changes. */
    public void record(int batch, List<Line> lines) {
        JsonObject outcomes = Stored.header()
                .add("saves", JsonArray.of(lines.stream().map(Line::toJson).toList()))
                .build();
        Stored.write(outcomesFile(batch), outcomes.toString().getBytes(UTF_8));
    }

    /** Closes the push. What is still open is dropped. */
    public void finish(String why) {
        for (int batch : batches()) {
            List<Line> lines = lines(batch);
            if (lines.stream().anyMatch(line -> line.state() == Line.State.PENDING)) {
                record(
                        batch,
                        lines.stream()
                                .map(line ->
                                        line.state() == Line.State.PENDING ? line.with(Line.State.DROPPED, why) : line)
                                .toList());
            }
        }
        save(header.with("saves", JsonNumber.of(count(Line.State.WRITTEN))).with("finished", JsonBool.TRUE));
    }

    /** The batches that a crash left without an outcome. */
    public List<Integer> unsettled() {
        return batches().stream()
                .filter(batch -> !Files.exists(outcomesFile(batch)))
                .toList();
    }

    /** Each save's last line. A resumed push has earlier ones too. */
    public List<Line> lines() {
        Map<Key, Line> last = new LinkedHashMap<>();
        batches().forEach(batch -> lines(batch).forEach(line -> last.put(line.key(), line)));
        return List.copyOf(last.values());
    }

    public List<Line> lines(int batch) {
        if (!Files.exists(outcomesFile(batch))) {
            return List.of();
        }
        List<JsonObject> saves = Stored.elements(Stored.read(outcomesFile(batch)), "saves", JsonObject.class);
        return IntStream.range(0, saves.size())
                .mapToObj(i -> Line.of(batch, i, saves.get(i)))
                .toList();
    }

    public List<Change> changes(int batch) {
        return ChangeFile.read(changesFile(batch)).changes();
    }

    /** The change of each line, in the order of the lines. */
    public List<Change> changes(List<Line> lines) {
        Map<Integer, List<Change>> read = new HashMap<>();
        return lines.stream()
                .map(line -> read.computeIfAbsent(line.batch(), this::changes).get(line.index()))
                .toList();
    }

    /** The lines that were recorded since a moment. */
    List<Line> linesSince(Instant since) {
        return batches().stream()
                .filter(batch -> outcomesFile(batch).toFile().lastModified() >= since.toEpochMilli())
                .flatMap(batch -> lines(batch).stream())
                .toList();
    }

    /** The header goes first, so that a removal that is cut short leaves nothing that looks like a push. */
    public void delete() {
        Folders.delete(folder.resolve(HEADER));
        Folders.delete(folder);
    }

    private void save(JsonObject changed) {
        Stored.write(folder.resolve(HEADER), changed);
        header = changed;
    }

    private List<Integer> batches() {
        return Folders.children(folder).stream()
                .map(file -> BATCH.matcher(Folders.name(file)))
                .filter(Matcher::matches)
                .map(name -> Integer.parseInt(name.group(1)))
                .sorted()
                .toList();
    }

    private Path changesFile(int batch) {
        return folder.resolve(String.format(Locale.ROOT, "%06d.changes.gz", batch));
    }

    private Path outcomesFile(int batch) {
        return folder.resolve(String.format(Locale.ROOT, "%06d.outcomes.json", batch));
    }
}
