package dendro.model.infer;

import dendro.model.json.JsonObject;
import dendro.model.save.Progress;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The game's declarations while they are still forms, as {@link Inference} needs them. For one thread. */
final class GameReading {
    private final Headers headers;
    private final Assets assets;
    private final GameConfig config;
    private final HeaderForms cpp;
    private final BlueprintForms blueprints;
    private final TypeTable table = new TypeTable(JsonObject.EMPTY);
    private final Map<String, InferredType.Struct> structs = new HashMap<>();
    private final GameFields fields;

    GameReading(GameFiles files, Assets assets, Consumer<String> notes, Progress progress) {
        this.assets = assets;
        files.failures().forEach(notes);
        config = new GameConfig(files.configs(), notes);
        headers = Headers.read(files.code(), notes, progress);
        cpp = new HeaderForms(headers);
        blueprints = new BlueprintForms(assets, cpp, config, notes);
        GameClasses classes = new GameClasses(headers, cpp, assets, blueprints, config);
        fields = new GameFields(new FieldFinder(classes, this::name, notes).find(assets, config));
    }

    Headers headers() {
        return headers;
    }

    GameConfig config() {
        return config;
    }

    HeaderForms forms() {
        return cpp;
    }

    GameFields fields() {
        return fields;
    }

    InferredType.@Nullable Struct struct(GameField field) {
        return structs.get(field.struct());
    }

    /** Names every struct and enum, the fields' own first. */
    TypeTable allTypes() {
        headers.structs().forEach(struct -> table.text(cpp.struct(struct)));
        headers.enumerations().forEach(table::text);
        assets.all().stream().map(blueprints::of).filter(Objects::nonNull).forEach(table::text);
        return table;
    }

    private String name(InferredType.Struct struct) {
        String name = table.text(struct);
        structs.put(name, struct);
        return name;
    }
}
