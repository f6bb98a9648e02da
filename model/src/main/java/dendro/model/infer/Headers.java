package dendro.model.infer;

import dendro.model.DendroException;
import dendro.model.file.FileBytes;
import dendro.model.file.Folders;
import dendro.model.json.Encoding;
import dendro.model.save.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The reflected declarations in a folder of C++ headers. */
final class Headers {
    /** Build output, which holds no declarations of the game's, or copies of them. */
    private static final Set<String> SKIPPED = Set.of("Intermediate", "Binaries", "DerivedDataCache", "Saved");

    private static final Pattern HEADER = Pattern.compile("(?i)(?!.*\\.generated\\.h$).*\\.(h|hh|hpp|hxx)");

    private final Map<String, CppType> structs = new LinkedHashMap<>();
    private final List<CppType> classes = new ArrayList<>();
    private final Map<String, InferredType.Choice> enums = new HashMap<>();
    private final Map<String, Tokens> constants = new HashMap<>();
    private final Consumer<String> notes;
    private int files;

    Headers(Consumer<String> notes) {
        this.notes = notes;
    }

    /**
     * @param path a folder, or one header
     * @throws DendroException if there is no header there
     */
    static Headers read(Path path, Consumer<String> notes, Progress progress) {
        Headers headers = new Headers(notes);
        if (Files.isDirectory(path)) {
            headers.folder(path, "", new HashSet<>(), progress);
        } else if (Files.exists(path)) {
            headers.file(path, Folders.name(path));
        } else {
            throw new DendroException("There are no headers in " + path + ": it doesn't exist");
        }
        if (headers.files == 0) {
            throw new DendroException("There are no headers (*.h) in " + path + ". Name the game's Source folder");
        }
        if (headers.structs.isEmpty()) {
            notes.accept("There is no USTRUCT in " + path + ", so all structs come from the saves.");
        }
        return headers;
    }

    Collection<CppType> structs() {
        return structs.values();
    }

    List<CppType> classes() {
        return classes;
    }

    @Nullable
    CppType struct(String name) {
        return structs.get(name);
    }

    InferredType.@Nullable Choice enumeration(String name) {
        return enums.get(name);
    }

    /** A constant's value, by its name as a struct's initialiser has it; null if it is unknown or ambiguous. */
    @Nullable
    Tokens constant(String name, String struct) {
        return Stream.of(struct + "::" + name, name, name.substring(name.lastIndexOf(':') + 1))
                .map(constants::get)
                .filter(Objects::nonNull)
                .findFirst()
                .filter(value -> !value.isEmpty())
                .orElse(null);
    }

    void add(CppType type, boolean struct) {
        CppType earlier = struct ? structs.putIfAbsent(type.name(), type) : null;
        if (earlier != null) {
            note(type.place() + ": " + type.name() + " is also declared at " + earlier.place() + ", which was used.");
        }
        if (!struct) {
            classes.add(type);
        }
    }

    void add(InferredType.Choice choice) {
        enums.putIfAbsent(choice.name(), choice);
    }

    void addConstant(String name, Tokens value) {
        // A copy, so that the rest of the header's tokens can go.
        constants.merge(
                name,
                new Tokens(List.copyOf(value.list())),
                (old, now) -> old.toString().equals(now.toString()) ? old : Tokens.NONE);
    }

    void note(String note) {
        notes.accept(note);
    }

    private void folder(Path folder, String prefix, Set<Path> visited, Progress progress) {
        List<Path> children;
        try {
            // A linked plugin is read, but only once.
            children = visited.add(folder.toRealPath()) ? Folders.children(folder) : List.of();
        } catch (IOException e) {
            note(DendroException.of("read", folder, e).getMessage() + ". Its headers were left out.");
            return;
        } catch (DendroException e) {
            note(e.getMessage() + ". Its headers were left out.");
            return;
        }
        for (Path child : children.stream().sorted().toList()) {
            if (progress.cancelled()) {
                throw new CancellationException();
            }
            String name = Folders.name(child);
            if (name.startsWith(".")) {
                continue;
            }
            if (Files.isDirectory(child) && !SKIPPED.contains(name)) {
                folder(child, prefix + name + "/", visited, progress);
            } else if (HEADER.matcher(name).matches()) {
                file(child, prefix + name);
            }
        }
    }

    private void file(Path file, String name) {
        files++;
        try {
            new HeaderParser(name, this).parse(Encoding.text(FileBytes.read(file)));
        } catch (IOException e) {
            note(DendroException.of("read", file, e).getMessage() + ". Its declarations were left out.");
        }
    }
}
