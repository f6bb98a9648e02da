package dendro.model.infer;

import dendro.model.DendroException;
import dendro.model.file.TextFiles;
import dendro.model.save.Progress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The reflected declarations in a game's C++, with what their constructors do. */
final class Headers {
    private static final Pattern REFLECTED = Pattern.compile("UCLASS|USTRUCT|UENUM");

    private static final Pattern CONFLICT = Pattern.compile("(?m)^<{7} ");

    /** What makes a {@code .cpp} file worth parsing. */
    private static final Pattern DEFINES =
            Pattern.compile("\\b([AUF]\\w++)\\s*+::\\s*+\\1\\b|SchemaVersion|Redwood|UE_DEFINE_GAMEPLAY_TAG");

    private final Map<String, CppType> structs = new LinkedHashMap<>();
    private final List<CppType> classes = new ArrayList<>();
    private final Map<String, InferredType.Choice> enums = new LinkedHashMap<>();
    private final Map<String, Tokens> constants = new HashMap<>();
    private final Map<String, ConstructorEffects> setups = new HashMap<>();
    private final Map<Place, String> broken = new LinkedHashMap<>();
    private final Consumer<String> notes;

    private Headers(Consumer<String> notes) {
        this.notes = notes;
    }

    static Headers read(List<GameFiles.Entry> files, Consumer<String> notes, Progress progress) {
        Headers headers = new Headers(notes);
        for (GameFiles.Entry file : files) {
            if (progress.cancelled()) {
                throw new CancellationException();
            }
            headers.read(file);
        }
        new HeaderParser(EngineTypes.FILE, headers).parse(EngineTypes.HEADER);
        return headers;
    }

    /** The game's own. */
    List<CppType> structs() {
        return structs.values().stream().filter(struct -> !isEngines(struct)).toList();
    }

    /** The files that were left out, each with why, as a sentence. */
    Map<Place, String> broken() {
        return broken;
    }

    List<CppType> classes() {
        return classes;
    }

    Collection<InferredType.Choice> enumerations() {
        return enums.values();
    }

    @Nullable
    CppType struct(String name) {
        return structs.get(name);
    }

    InferredType.@Nullable Choice enumeration(String name) {
        return enums.get(name);
    }

    ConstructorEffects setup(String type) {
        return setups.computeIfAbsent(type, unused -> new ConstructorEffects());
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
        if (earlier != null && !isEngines(type)) {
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

    private static boolean isEngines(CppType type) {
        return type.place().file().equals(EngineTypes.FILE);
    }

    private void read(GameFiles.Entry file) {
        try {
            String text = TextFiles.read(file.path());
            // A plugin's libraries can be thousands of headers, whose constants mean nothing to the game.
            boolean mayMatter = file.isHeader()
                    ? !file.name().contains("ThirdParty/")
                    : DEFINES.matcher(text).find();
            if (mayMatter || REFLECTED.matcher(text).find()) {
                parse(file.name(), text);
            }
        } catch (IOException e) {
            leaveOut(
                    new Place(file.name(), 1),
                    DendroException.of("read", file.path(), e).getMessage() + ".");
        }
    }

    private void parse(String name, String text) {
        Matcher conflict = CONFLICT.matcher(text);
        if (text.contains("<<<<<<< ") && conflict.find()) {
            leaveOut(
                    new Place(name, (int)
                            text.substring(0, conflict.end()).lines().count()),
                    name + " has a merge conflict. Resolve the conflict.");
        } else {
            new HeaderParser(name, this).parse(text);
        }
    }

    private void leaveOut(Place place, String why) {
        String note = why + " Its declarations were left out.";
        broken.put(place, note);
        note(note);
    }
}
