package dendro.model.infer;

import dendro.model.Internal;
import dendro.model.Words;
import dendro.model.asset.Asset;
import dendro.model.json.JsonObject;
import dendro.model.save.Progress;
import dendro.model.schema.Member;
import dendro.model.schema.SaveClass;
import dendro.model.schema.TypeSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an Unreal project's C++ and Blueprints declare, as it was read at one moment.
 *
 * @param root the project's folder
 * @param tables the DataTable assets
 * @param unread a sentence for each asset that couldn't be read
 * @param notes what Dendro couldn't tell about the fields and their types
 * @param otherNotes the same, for the types that no field uses
 */
@Internal
public record GameCode(
        Path root,
        GameFields fields,
        List<DeclaredType> types,
        TypeSet typeSet,
        List<Place> tables,
        List<String> unread,
        Map<Place, String> brokenSources,
        List<String> notes,
        List<String> otherNotes,
        SaveClass.Finder saveClasses) {
    private static final int MOST_UNREAD = 10;

    static GameCode of(Path root, GameFiles files, Assets assets, Progress progress) {
        Set<String> notes = new LinkedHashSet<>();
        GameReading reading = new GameReading(files, assets, notes::add, progress);
        List<String> ofFields = List.copyOf(notes);
        TypeTable table = reading.allTypes();
        TypeSet typeSet = new TypeSet(table.writeInto(JsonObject.EMPTY));
        List<DeclaredType> types = table.forms().stream()
                .map(form -> describe(form, table, typeSet))
                .sorted(Comparator.comparing(DeclaredType::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
        return new GameCode(
                root,
                reading.fields(),
                types,
                typeSet,
                assets.all().stream()
                        .filter(found -> found.asset() instanceof Asset.Table)
                        .map(Assets.Found::place)
                        .toList(),
                List.copyOf(assets.unread()),
                reading.headers().broken(),
                ofFields,
                notes.stream().skip(ofFields.size()).toList(),
                new SaveGameClasses(files, assets, reading.headers(), reading.config()));
    }

    /** The game's own types, without those of the engine that they use. */
    public List<DeclaredType> ownTypes() {
        return types.stream().filter(type -> !type.isEngines()).toList();
    }

    public @Nullable DeclaredType declared(String name) {
        return types.stream()
                .filter(type -> type.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    /** The notes, with the first few of the assets that couldn't be read. */
    public List<String> caveats() {
        return Stream.concat(brief(unread).stream(), notes.stream()).toList();
    }

    static List<String> brief(List<String> unread) {
        return unread.size() <= MOST_UNREAD
                ? unread
                : Stream.concat(
                                unread.stream().limit(MOST_UNREAD),
                                Stream.of(Words.number(unread.size() - MOST_UNREAD) + " more assets were not read."))
                        .toList();
    }

    private static DeclaredType describe(InferredType form, TypeTable table, TypeSet types) {
        if (form instanceof InferredType.Choice choice) {
            return new DeclaredType(table.text(form), true, choice.place(), List.of(), choice.saved(), true);
        }
        InferredType.Struct struct = (InferredType.Struct) form;
        List<DeclaredType.Part> members = new ArrayList<>();
        for (Property member : struct.members()) {
            Property.Source source = Objects.requireNonNull(member.source());
            String type = table.text(member.form());
            Member typed =
                    new Member(member.key(), types.type(type), member.details().get("default"), null, null, "");
            members.add(new DeclaredType.Part(
                    typed.key(),
                    source.name(),
                    type,
                    source.defaultKnown() ? typed.defaultValue() : null,
                    source.place()));
        }
        return new DeclaredType(
                table.text(form),
                false,
                Objects.requireNonNull(struct.place()),
                members,
                List.of(),
                !struct.isPartial());
    }
}
