package dendro.model.stored;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.DendroException;
import dendro.model.file.AtomicFile;
import dendro.model.file.FileBytes;
import dendro.model.file.Folders;
import dendro.model.json.Document;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.save.Key;
import dendro.model.save.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** The warnings that a team knows of and accepts. The file is for version control, so it has one sorted line for each. */
public final class Baseline {
    public static final Baseline NONE = new Baseline(Set.of());

    private static final int FORMAT = 1;

    private final Set<Entry> accepted;

    /** A warning's wording may change, so it isn't part of this. */
    public record Entry(String key, String kind, String path) {
        public static Entry of(Key key, Problem problem) {
            return new Entry(
                    key.toString(), problem.kind().toString(), problem.path().toString());
        }

        private String line() {
            return "    "
                    + JsonObject.builder()
                            .add("key", key)
                            .add("kind", kind)
                            .add("path", path)
                            .build();
        }
    }

    public Baseline(Set<Entry> accepted) {
        this.accepted = Set.copyOf(accepted);
    }

    /** @throws DendroException if the file is missing, or is no baseline */
    public static Baseline read(Path file) {
        Document document = Document.read(file);
        DendroException error = document.error();
        if (error != null) {
            throw new DendroException("The baseline " + file + " can't be read: " + error.getMessage(), error);
        }
        if (!(document.root() instanceof JsonObject root)
                || !(root.get("acceptedWarnings") instanceof JsonArray listed)
                || !(root.get("format") instanceof JsonNumber format)) {
            throw new DendroException(file + " is not a baseline: it has no \"format\" and \"acceptedWarnings\"");
        }
        if (format.doubleValue() > FORMAT) {
            throw new DendroException(
                    file + " has format " + format + ", and this Dendro reads format " + FORMAT + ". Update Dendro");
        }
        Set<Entry> entries = new HashSet<>();
        for (int i = 0; i < listed.size(); i++) {
            if (!(listed.get(i) instanceof JsonObject entry
                    && entry.get("key") instanceof JsonString key
                    && entry.get("kind") instanceof JsonString kind
                    && entry.get("path") instanceof JsonString path)) {
                throw new DendroException(file + ": acceptedWarnings[" + i + "] needs a key, a kind and a path");
            }
            entries.add(new Entry(key.value(), kind.value(), path.value()));
        }
        return new Baseline(entries);
    }

    public Set<Entry> accepted() {
        return accepted;
    }

    /** @throws DendroException if something else than a baseline is there, or the game would take the file for a save */
    public void write(Path file) {
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        if (Folders.name(folder).matches("(?i)Characters|Maps")) {
            throw new DendroException(
                    "The game would read " + file + " as a save. Put the baseline outside Characters and Maps");
        }
        String lines = accepted.stream()
                .map(Entry::line)
                .sorted()
                .map(line -> "\n" + line)
                .collect(Collectors.joining(","));
        try {
            byte[] old = Files.exists(file) ? FileBytes.read(file) : null;
            if (old != null && old.length > 0) {
                read(file);
            }
            Files.createDirectories(folder);
            if (!AtomicFile.replace(
                    file,
                    old,
                    ("{\n  \"format\": " + FORMAT + ",\n  \"acceptedWarnings\": [" + lines + "\n  ]\n}\n")
                            .getBytes(UTF_8))) {
                throw new DendroException(file + " changed while it was being written. Try again");
            }
        } catch (IOException e) {
            throw DendroException.of("write", file, e);
        }
    }
}
