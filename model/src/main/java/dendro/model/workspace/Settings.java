package dendro.model.workspace;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.file.Folders;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.stored.StoredJson;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The user's settings, in Dendro's home folder. Keys that this release doesn't know are kept. Safe for several threads. */
public final class Settings {
    private static final int MOST_RECENT = 8;
    private static final int LARGEST_NUMBER = 1_000_000;
    private static final Duration USUAL_QUIET = Duration.ofSeconds(5);
    private static final int USUAL_RETENTION_DAYS = 90;
    private static final int USUAL_PATIENCE_SECONDS = 10;

    private final Path home;
    private volatile JsonObject values;

    private Settings(Path home) {
        this.home = home.toAbsolutePath();
        this.values = read();
    }

    /** @throws DendroException if the settings file is there but can't be read */
    public static Settings in(Path home) {
        return new Settings(home);
    }

    /** {@code DENDRO_HOME}, or else Dendro's part of the system's application data folder. */
    public static Path usualHome() {
        Map<String, String> environment = System.getenv();
        String user = System.getProperty("user.home");
        String system = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        if (!environment.getOrDefault("DENDRO_HOME", "").isBlank()) {
            return Path.of(environment.get("DENDRO_HOME"));
        }
        if (system.startsWith("windows")) {
            return Path.of(environment.getOrDefault("APPDATA", user), "Dendro");
        }
        return system.startsWith("mac")
                ? Path.of(user, "Library", "Application Support", "Dendro")
                : Path.of(environment.getOrDefault("XDG_DATA_HOME", user + "/.local/share"), "dendro");
    }

    public Path home() {
        return home;
    }

    /** Where pushes are recorded. {@code DENDRO_JOURNAL} wins over the setting. */
    public Path journalFolder() {
        String chosen = System.getenv().getOrDefault("DENDRO_JOURNAL", StoredJson.text(values, "journalFolder"));
        return home.resolve(Folders.typed(chosen.isBlank() ? "journal" : chosen));
    }

    /** How long finished pushes are kept; zero for ever. */
    public Duration retention() {
        return Duration.ofDays(within(0, StoredJson.number(values, "retentionDays", USUAL_RETENTION_DAYS)));
    }

    /** How long a save must be left alone to count as not in play; zero switches the guard off. */
    public Duration quietTime() {
        return values.get("quietSeconds") instanceof JsonNumber seconds
                ? Duration.ofMillis(Math.max(0, Math.round(seconds.doubleValue() * 1000)))
                : USUAL_QUIET;
    }

    /** How long a server or a locked database gets to answer. */
    public Duration patience() {
        return Duration.ofSeconds(within(1, StoredJson.number(values, "patienceSeconds", USUAL_PATIENCE_SECONDS)));
    }

    public Connections connections() {
        return new Connections(home, patience());
    }

    /** @param journalFolder empty for the usual one */
    public void setSafety(String journalFolder, Duration retention, Duration quietTime) {
        if (retention.isNegative() || quietTime.isNegative()) {
            throw new DendroException("A time can't be negative");
        }
        Path folder = home.resolve(Folders.typed(journalFolder));
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw DendroException.of("create", folder, e);
        }
        update(old -> old.with("journalFolder", new JsonString(journalFolder))
                .with("retentionDays", JsonNumber.of(retention.toDays()))
                .with("quietSeconds", JsonNumber.of(BigDecimal.valueOf(quietTime.toMillis(), 3))));
    }

    /** Newest first. */
    public List<String> recentSources() {
        return StoredJson.texts(values, "recent");
    }

    public void remember(String source) {
        update(old -> old.with(
                "recent",
                StoredJson.array(Stream.concat(Stream.of(source), StoredJson.texts(old, "recent").stream())
                        .distinct()
                        .limit(MOST_RECENT)
                        .toList())));
    }

    public void forget(String source) {
        update(old -> old.with(
                "recent",
                StoredJson.array(StoredJson.texts(old, "recent").stream()
                        .filter(other -> !other.equals(source))
                        .toList())));
    }

    /** By name. */
    @Internal
    public List<SavedQuery> queries() {
        return StoredJson.elements(values, "queries", JsonObject.class).stream()
                .map(SavedQuery::read)
                .sorted(Comparator.comparing(SavedQuery::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** @param query replaces the one of that name; null removes it */
    @Internal
    public void setQuery(String name, @Nullable SavedQuery query) {
        if (name.isBlank()) {
            throw new DendroException("A query needs a name");
        }
        update(old -> old.with(
                "queries",
                JsonArray.of(Stream.concat(
                                StoredJson.elements(old, "queries", JsonObject.class).stream()
                                        .filter(other ->
                                                !StoredJson.text(other, "name").equalsIgnoreCase(name)),
                                Stream.ofNullable(query).map(SavedQuery::toJson))
                        .toList())));
    }

    /** What the window remembers of its size, layout and theme. */
    @Internal
    public JsonObject window() {
        return values.get("window") instanceof JsonObject window ? window : JsonObject.EMPTY;
    }

    @Internal
    public void setWindow(JsonObject window) {
        update(old -> old.with("window", window));
    }

    private static long within(long least, long value) {
        return Math.max(least, Math.min(LARGEST_NUMBER, value));
    }

    private JsonObject read() {
        return StoredJson.readEdited(file());
    }

    /** Reads the file again first, since another Dendro may have changed another setting. */
    private synchronized void update(UnaryOperator<JsonObject> change) {
        JsonObject changed = change.apply(read());
        StoredJson.write(file(), changed);
        values = changed;
    }

    private Path file() {
        return home.resolve("settings.json");
    }
}
