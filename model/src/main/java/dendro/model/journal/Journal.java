package dendro.model.journal;

import dendro.model.DendroException;
import dendro.model.file.FileLock;
import dendro.model.file.Folders;
import dendro.model.save.Key;
import dendro.model.save.Store;
import java.io.IOException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The pushes to one source. Several processes, and several people, may share its folder. */
public final class Journal {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final DateTimeFormatter ID_TIME =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    /** File times on a shared folder come from another clock. */
    private static final Duration CLOCK_SLACK = Duration.ofMinutes(2);

    private final Path folder;
    private final String source;
    private final Consumer<String> warnings;

    /** @param warnings hears of a record that can't be read, which keeps no other from being used */
    public Journal(Path root, String source, Consumer<String> warnings) {
        this.folder = root.resolve(Folders.nameFor(source));
        this.source = source;
        this.warnings = warnings;
    }

    /**
     * A record that isn't on disk until it is {@linkplain PushLog#start started}.
     *
     * @param steps for a migration of the whole source, a digest of the project file; otherwise empty
     */
    public PushLog create(String message, boolean forced, String steps) {
        Instant now = Instant.now();
        String id = ID_TIME.format(now) + "-" + UUID.randomUUID().toString().substring(0, 6);
        return new PushLog(
                folder.resolve(id),
                Stored.header()
                        .add("time", now.toString())
                        .add("user", user())
                        .add("message", message)
                        .add("source", source)
                        .add("forced", forced)
                        .add("steps", steps)
                        .build());
    }

    /** Newest first. */
    public List<PushLog> pushes() {
        return read(Folders.children(folder));
    }

    /** @throws DendroException unless exactly one push has this id, or one that starts or ends so */
    public PushLog push(String id) {
        List<PushLog> found = read(Folders.children(folder).stream()
                .filter(push -> !id.isEmpty()
                        && (Folders.name(push).startsWith(id)
                                || Folders.name(push).endsWith(id)))
                .toList());
        if (found.size() != 1) {
            throw new DendroException((found.isEmpty() ? "No push to " : "Several pushes to ") + source
                    + (found.isEmpty() ? " has" : " have") + " the id " + id + "; history lists them");
        }
        return found.get(0);
    }

    /** Keeps other Dendros that share this journal from writing to the source. */
    public FileLock lock() {
        try {
            return FileLock.take(folder.resolve("source.lock"), PATIENCE);
        } catch (IOException e) {
            throw DendroException.of("write the journal", folder, e);
        }
    }

    /** The bundles that are still as a Dendro wrote them. */
    public Set<Key> ownWrites(Map<Key, Store.Stamp> stamps) {
        Instant since = stamps.values().stream()
                .map(Store.Stamp::modified)
                .min(Comparator.naturalOrder())
                .orElse(Instant.now())
                .minus(CLOCK_SLACK);
        Set<Key> own = new HashSet<>();
        for (PushLog push : read(Folders.children(folder).stream()
                .filter(push -> push.toFile().lastModified() >= since.toEpochMilli())
                .toList())) {
            for (Line line : linesSince(push, since)) {
                Store.Stamp stamp = stamps.get(Store.bundleOf(line.key()));
                if (stamp != null && stamp.modified().toEpochMilli() == line.modified()) {
                    own.add(Store.bundleOf(line.key()));
                }
            }
        }
        return own;
    }

    /** Removes this user's finished pushes that are older than {@code retention}. Zero keeps them all. */
    public void prune(Duration retention) {
        Instant now = Instant.now();
        pushes().stream()
                .filter(push -> !retention.isZero()
                        && push.isFinished()
                        && push.user().equals(user())
                        && Duration.between(push.time(), now).compareTo(retention) > 0)
                .forEach(PushLog::delete);
    }

    /** Without its lines, a push's writes merely look like someone else's. */
    private List<Line> linesSince(PushLog push, Instant since) {
        try {
            return push.linesSince(since);
        } catch (DendroException e) {
            skipped(push.id(), e);
            return List.of();
        }
    }

    private void skipped(String id, RuntimeException cause) {
        warnings.accept("The record of push " + id + " is skipped. " + cause.getMessage());
    }

    private List<PushLog> read(List<Path> folders) {
        Map<PushLog, Instant> pushes = new HashMap<>();
        for (Path push : folders) {
            try {
                Stream.ofNullable(PushLog.at(push)).forEach(log -> pushes.put(log, log.time()));
            } catch (DendroException | DateTimeException e) {
                skipped(Folders.name(push), e);
            }
        }
        return pushes.entrySet().stream()
                .sorted(Map.Entry.<PushLog, Instant>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    private static String user() {
        return System.getProperty("user.name", "unknown");
    }
}
