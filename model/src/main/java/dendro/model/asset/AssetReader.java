package dendro.model.asset;

import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.binary.AssetProperties;
import dendro.model.binary.ByteCursor;
import dendro.model.binary.MalformedBytes;
import dendro.model.binary.Versions;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what one asset declares. Most assets declare nothing, which their header already shows. */
public final class AssetReader {
    /** The names of the functions that Redwood looks for. */
    public static final Pattern HOOK = Pattern.compile("(?i).+_(Creation|Migrate_v\\d+)");

    private static final Set<String> KINDS = Set.of(
            "UserDefinedStruct", "UserDefinedEnum", "Blueprint", "DataTable", "CompositeDataTable", "ObjectRedirector");

    private final AssetFile file;
    private final boolean withRows;

    private AssetReader(AssetFile file, boolean withRows) {
        this.file = file;
        this.withRows = withRows;
    }

    /**
     * Null for an asset of any other kind, such as a texture. A table comes without its rows.
     *
     * @throws DendroException saying why the file can't be read, as a clause that starts with "it"
     */
    public static @Nullable Asset read(Path path) {
        return read(path, false);
    }

    /** As {@link #read}, for a DataTable and its rows. */
    public static Asset.Table table(Path path) {
        if (read(path, true) instanceof Asset.Table table) {
            return table;
        }
        throw new DendroException("it is not a DataTable");
    }

    private static @Nullable Asset read(Path path, boolean withRows) {
        if (!Files.isRegularFile(path)) {
            throw new DendroException(Files.exists(path) ? "it is not a plain file" : "it doesn't exist");
        }
        try (RandomAccessFile open = new RandomAccessFile(path.toFile(), "r")) {
            return new AssetReader(new AssetFile(open), withRows).asset();
        } catch (MalformedBytes e) {
            throw new DendroException("it is damaged: " + e.getMessage(), e);
        } catch (IOException e) {
            throw new DendroException("it can't be opened: " + e.getMessage(), e);
        }
    }

    private @Nullable Asset asset() throws IOException {
        List<AssetFile.Export> main = file.exports().stream()
                .filter(export -> export.outer() == 0 && !export.isDefaultObject())
                .toList();
        // A renamed Blueprint may keep redirectors beside it.
        AssetFile.Export export = main.stream()
                .filter(each -> KINDS.contains(file.kind(each)))
                .min(Comparator.comparing(each -> file.kind(each).equals("ObjectRedirector")))
                .orElse(null);
        if (export == null) {
            return file.hasName("RedwoodTypeId") && file.hasName("ActorClass") ? syncItem(main) : null;
        }
        if (file.versions().ue5() < Versions.UE5_0) {
            throw new DendroException("it was saved before Unreal 5.0. Save it again in the editor");
        }
        AssetFile.Content content = file.open(export);
        return switch (file.kind(export)) {
            case "UserDefinedStruct" -> struct(export, content.properties().string("Guid"), content.rest());
            case "UserDefinedEnum" -> enumeration(export, content);
            case "Blueprint" -> blueprint(export, content.properties());
            case "ObjectRedirector" -> new Asset.Redirector(export.name(), file.object(content.rest()));
            default -> table(export, content);
        };
    }

    private @Nullable Asset syncItem(List<AssetFile.Export> main) throws IOException {
        for (AssetFile.Export export : main) {
            JsonObject properties = file.open(export).properties();
            if (properties.get("RedwoodTypeId") instanceof JsonString id
                    && properties.get("ActorClass") instanceof JsonString actor) {
                return new Asset.SyncItem(export.name(), id.value(), actor.value());
            }
        }
        return null;
    }

    private Asset struct(AssetFile.Export struct, @Nullable String guid, ByteCursor in) throws IOException {
        CompiledField.readAll(in, file);
        in.skip(4);
        in.skip(in.count());
        in.skip(4);
        AssetProperties.Values defaults = in.remaining() > 0
                ? file.tags().ofStruct(in)
                : new AssetProperties.Values(JsonObject.EMPTY, JsonObject.EMPTY);
        for (AssetFile.Export export : file.exports()) {
            if (struct.equals(file.outer(export)) && file.kind(export).equals("UserDefinedStructEditorData")) {
                return new Asset.Struct(
                        struct.name(),
                        variables(file.open(export).properties(), "VariablesDescriptions"),
                        defaults.stored(),
                        defaults.saved(),
                        requireNonNullElse(guid, ""));
            }
        }
        throw new MalformedBytes("the struct has no list of members");
    }

    private Asset enumeration(AssetFile.Export export, AssetFile.Content content) {
        Map<@Nullable String, @Nullable String> shown = new HashMap<>();
        objects(content.properties(), "DisplayNameMap")
                .forEach(entry -> shown.put(entry.string("key"), entry.string("value")));
        ByteCursor in = content.rest();
        List<Asset.Enumerator> values = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
            String name = file.name(in).replaceFirst(".*::", "");
            long number = in.i64();
            if (!name.endsWith("_MAX")) {
                values.add(new Asset.Enumerator(name, number, Objects.requireNonNullElse(shown.get(name), name)));
            }
        }
        return new Asset.Enumeration(export.name(), values);
    }

    private Asset blueprint(AssetFile.Export blueprint, JsonObject properties) throws IOException {
        JsonObject defaults = JsonObject.EMPTY;
        JsonObject saved = JsonObject.EMPTY;
        List<Asset.Component> components = new ArrayList<>();
        List<Asset.Hook> functions = new ArrayList<>();
        String generated = blueprint.name() + "_C";
        for (AssetFile.Export export : file.exports()) {
            AssetFile.Export outer = file.outer(export);
            String owner = outer == null ? "" : outer.name();
            if (export.name().equals("Default__" + generated) && export.isDefaultObject()) {
                defaults = plain(export);
                // An actor is no SaveGame, and its defaults can be large.
                saved = file.hasName("SimpleConstructionScript")
                        ? saved
                        : file.open(export).values().saved();
            } else if (owner.equals("Default__" + generated)
                    || (owner.equals(generated) && export.name().endsWith("_GEN_VARIABLE"))) {
                components.add(new Asset.Component(
                        export.name().replaceFirst("_GEN_VARIABLE$", ""), file.path(export.type()), plain(export)));
            } else if (owner.equals(generated)
                    && HOOK.matcher(export.name()).matches()
                    && file.kind(export).equals("Function")) {
                functions.add(function(export));
            }
        }
        return new Asset.Blueprint(
                blueprint.name(),
                Objects.requireNonNullElse(properties.string("ParentClass"), "None"),
                properties.get("bGenerateAbstractClass") == JsonBool.TRUE,
                variables(properties, "NewVariables"),
                functions,
                defaults,
                saved,
                components);
    }

    private Asset.Hook function(AssetFile.Export export) throws IOException {
        List<Asset.Parameter> inputs = new ArrayList<>();
        List<Asset.Parameter> outputs = new ArrayList<>();
        for (CompiledField field : CompiledField.readAll(file.open(export).rest(), file)) {
            if (field.isParameter()) {
                (field.isOutput() ? outputs : inputs).add(new Asset.Parameter(field.name(), field.type()));
            }
        }
        return new Asset.Hook(export.name(), inputs, outputs);
    }

    private Asset table(AssetFile.Export export, AssetFile.Content content) {
        JsonObject.Builder rows = JsonObject.builder();
        for (int left = withRows ? content.rest().count() : 0; left > 0; left--) {
            rows.add(
                    file.name(content.rest()),
                    file.tags().ofStruct(content.rest()).stored());
        }
        return new Asset.Table(
                export.name(),
                Objects.requireNonNullElse(content.properties().string("RowStruct"), "None"),
                rows.build());
    }

    /** Redwood's settings are all plain values, and a project has thousands of Blueprints to keep in memory. */
    private JsonObject plain(AssetFile.Export export) throws IOException {
        JsonObject.Builder plain = JsonObject.builder();
        file.open(export).properties().toMap().forEach((name, value) -> {
            if (!value.isContainer()) {
                plain.add(name, value);
            }
        });
        return plain.build();
    }

    private static List<Variable> variables(JsonObject properties, String key) {
        return objects(properties, key).stream().map(Variable::read).toList();
    }

    /** A list that couldn't be decoded must not pass for an empty one. */
    private static List<JsonObject> objects(JsonObject properties, String key) {
        Json list = Objects.requireNonNullElse(properties.get(key), JsonArray.EMPTY);
        if (list instanceof JsonArray array && array.elements().stream().allMatch(JsonObject.class::isInstance)) {
            return array.elements().stream().map(JsonObject.class::cast).toList();
        }
        throw new MalformedBytes(key + " can't be decoded");
    }
}
