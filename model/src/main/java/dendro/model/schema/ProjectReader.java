package dendro.model.schema;

import dendro.model.DendroException;
import dendro.model.file.TextFiles;
import dendro.model.json.Document;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonSyntaxException;
import dendro.model.json.Position;
import dendro.model.save.Kind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a project file from top to bottom. */
final class ProjectReader {

    private static final String CREATOR_DATA = "character.characterCreatorData";
    private static final List<String> FIELD_KEYS = List.of("latest", "struct", "enabled", "migrations");
    private static final List<String> ITEM_KEYS =
            List.of("latest", "struct", "enabled", "migrations", "parent", "priority");

    private final Path file;
    private final Map<String, String> scripts;
    private final List<Section.Note> notes = new ArrayList<>();

    ProjectReader(Path file, Map<String, String> scripts) {
        this.file = file;
        this.scripts = new HashMap<>(scripts);
    }

    ProjectFile read(Document document) {
        DendroException error = document.error();
        if (error != null) {
            Mistake mistake = error instanceof JsonSyntaxException syntax
                    ? new Mistake(syntax.position(), JsonPath.ROOT, syntax.reason(), true)
                    : new Mistake(new Position(1, 1), JsonPath.ROOT, String.valueOf(error.getMessage()), true);
            return new ProjectFile(file, document, scripts, List.of(mistake), null);
        }
        Project project = project(new Section(document.root(), JsonPath.ROOT, notes));
        List<Position> positions =
                document.locate(notes.stream().map(Section.Note::path).toList());
        List<Mistake> mistakes = IntStream.range(0, notes.size())
                .mapToObj(i -> new Mistake(
                        positions.get(i),
                        notes.get(i).path(),
                        notes.get(i).message(),
                        notes.get(i).blocking()))
                .distinct()
                .sorted(Comparator.comparingInt(mistake -> mistake.position().line()))
                .toList();
        return new ProjectFile(
                file, document, scripts, mistakes, mistakes.stream().anyMatch(Mistake::blocking) ? null : project);
    }

    private @Nullable Project project(Section root) {
        if (root.version("format", 1) > ProjectFile.FORMAT) {
            root.error("format", "this Dendro reads format " + ProjectFile.FORMAT + "; update Dendro");
            return null;
        }
        root.only(ProjectFile.KEYS).string("$schema");
        Section structs = root.section("structs");
        TypeReader types = new TypeReader(structs, root.section("enums"));
        List<FieldSpec> fields = new ArrayList<>();
        Section character = root.section("character").only(Kind.CHARACTER.fields());
        for (String name : character.keys()) {
            fields.add(field("character." + name, character.section(name).only(FIELD_KEYS), types));
        }
        for (String name : List.of("player", "world", "zone")) {
            if (root.get(name) != null) {
                fields.add(field(name, root.section(name).only(FIELD_KEYS), types));
            }
        }
        if (hasVersionBug(root)) {
            holdToMetadata(fields, root);
        }
        Section items = root.section("items");
        for (String typeId : items.keys()) {
            Section item = items.section(typeId).only(ITEM_KEYS);
            fields.add(field("items." + typeId, item, types));
        }
        int version = root.version("gameDataVersion", 0);
        Set<String> placed = root.strings("placed").stream()
                .map(id -> id.toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        Project.World world = new Project.World(
                version,
                WorldStepReader.read(root, version),
                root.get("items") != null,
                placed,
                root.flag("migratedByDendro", false));
        checkMovesBetweenFields(fields, root);
        return new Project(
                StructStepReader.addTo(fields, root, this::script),
                world,
                GameSpecReader.read(root, file, types, this::script),
                new SaveGameSpecs(SaveGameReader.read(root, this::script), world.steps(), SaveClass.Finder.NONE),
                false);
    }

    private static void checkMovesBetweenFields(List<FieldSpec> fields, Section root) {
        for (FieldSpec field : fields) {
            for (Step step : field.steps()) {
                if (step.struct() == null) {
                    Section owner = root;
                    for (String key : field.name().split("\\.", 2)) {
                        owner = owner.section(key);
                    }
                    checkFields(step.action(), field, fields, owner.element("migrations", step.index()));
                }
            }
        }
    }

    private static void checkFields(Step.Action action, FieldSpec field, List<FieldSpec> fields, Section step) {
        if (action instanceof Step.MoveToField move) {
            checkMove(move, field, fields, step);
        }
        if (!field.name().startsWith("character.") || !(field.type() instanceof StructType struct)) {
            return;
        }
        // Messages spell a path from the save's root, so people type the field's name too.
        if (field.shortName().equals(leadingField(action.path(), struct))) {
            step.warning(
                    "path",
                    "a step's path starts inside its field, so this one probably matches no save; write "
                            + action.path().from(1));
        }
        String other = action instanceof Step.Move move ? leadingField(move.newPath(), struct) : null;
        if (other != null) {
            step.warning(
                    "newPath",
                    "this moves the value to " + field.shortName() + "." + StepPaths.target(action) + ", which "
                            + struct + " doesn't have; "
                            + (other.equals(field.shortName())
                                    ? "write "
                                    : "to move it to the field " + other + ", give \"toField\": \"" + other
                                            + "\" and the newPath ")
                            + StepPaths.target(action).from(1));
        }
    }

    /** The character's field that a path starts with, unless the struct has a member of that name; otherwise null. */
    private static @Nullable String leadingField(JsonPath path, StructType struct) {
        String first = path.size() < 2 ? null : path.head(1).lastName();
        return first == null || struct.member(first) != null ? null : Kind.CHARACTER.field(first);
    }

    private static void checkMove(Step.MoveToField move, FieldSpec from, List<FieldSpec> fields, Section step) {
        FieldSpec target = fields.stream()
                .filter(field -> field.enabled() && field.shortName().equals(move.field()))
                .findFirst()
                .orElse(null);
        if (!from.name().startsWith("character.")) {
            step.error("toField", "only a character has several fields; remove \"toField\"");
        } else if (target == null) {
            step.error("toField", move.field() + " is not an enabled field in \"character\"; add it there");
        } else if (target.name().equals(from.name())) {
            step.error("toField", "this step belongs to " + move.field() + " itself; remove \"toField\"");
        } else if (move.toVersion() != null && move.toVersion() > target.latestFor(null)) {
            step.error(
                    "toVersion",
                    move.field() + " has no v" + move.toVersion() + "; its latest is " + target.latestFor(null));
        } else if (target.type() != Scalar.ANY
                && !move.meetsLaterStep(target)
                && Member.of("", target.type()).at(move.newPath()) == null) {
            step.warning(
                    "newPath",
                    target.type() + " has no member " + move.newPath()
                            + ", so the game would drop the moved value; give its path in today's struct");
        }
    }

    /** Up to 4.2.1, Redwood's plugin compares creator data and player data with the metadata's latest version. */
    private static boolean hasVersionBug(Section root) {
        String version = root.string("plugin");
        if (version == null) {
            return false;
        }
        if (!version.matches("\\d{1,4}(\\.\\d{1,4}){0,2}")) {
            root.error("plugin", "write the Redwood plugin's version, such as \"4.2.3\"");
            return false;
        }
        int[] parts = Arrays.copyOf(
                Arrays.stream(version.split("\\.", -1))
                        .mapToInt(Integer::parseInt)
                        .toArray(),
                3);
        return Arrays.compare(parts, new int[] {4, 2, 2}) < 0;
    }

    private static void holdToMetadata(List<FieldSpec> fields, Section root) {
        int metadata = fields.stream()
                .filter(field -> field.name().equals("character.metadata"))
                .mapToInt(field -> field.latestFor(null))
                .findFirst()
                .orElse(0);
        if (fields.stream().noneMatch(field -> field.name().equals(CREATOR_DATA))) {
            fields.add(new FieldSpec(CREATOR_DATA, true, 0, Scalar.ANY, List.of()));
        }
        fields.replaceAll(field -> {
            if (!field.name().equals(CREATOR_DATA) && !field.name().equals("player")) {
                return field;
            }
            if (field.enabled() && field.latestFor(null) > metadata) {
                root.warning(
                        "plugin",
                        "before 4.2.2 the plugin checks " + field.name() + " against metadata's latest version, v"
                                + metadata
                                + ", so what the game saves at v" + field.latestFor(null)
                                + " won't load; update the plugin");
            }
            return new FieldSpec(field.name(), field.enabled(), field.latest(), field.type(), field.steps(), metadata);
        });
    }

    private FieldSpec field(String name, Section section, TypeReader types) {
        int latest = section.version("latest", 0);
        String struct = section.string("struct");
        Type type = struct == null ? Scalar.ANY : types.type(section, "struct", struct);
        if (type != Scalar.ANY && !(type instanceof StructType)) {
            section.error("struct", struct + " is not a struct; name one from structs");
        }
        List<Section> listed = section.sections("migrations");
        List<Step> steps = IntStream.range(0, listed.size())
                .boxed()
                .flatMap(i -> Stream.ofNullable(StepReader.read(listed.get(i), i, latest, this::script)))
                .toList();
        return new FieldSpec(name, section.flag("enabled", true), latest, type, steps);
    }

    private String script(String name) {
        return scripts.computeIfAbsent(name, this::readScript);
    }

    private String readScript(String name) {
        Path script = ProjectFile.scriptFile(file, name);
        try {
            return TextFiles.read(script);
        } catch (IOException e) {
            throw DendroException.of("read", script, e);
        }
    }
}
