package dendro.model.lint;

import dendro.model.infer.DeclaredType;
import dendro.model.infer.GameCode;
import dendro.model.infer.GameField;
import dendro.model.json.JsonNumber;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Project;
import dendro.model.schema.Scalar;
import dendro.model.schema.SchemaVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Pairs the fields of a project file with the game's declarations of them. */
final class FieldDeclarations {
    private FieldDeclarations() {}

    /** What the file says of each field that it or the game has, with Redwood's defaults for those that it leaves out. */
    static List<FieldSpec> stated(Project project, GameCode game) {
        List<FieldSpec> specs = new ArrayList<>(project.fields());
        for (String name : game.fields().names()) {
            if (project.described(name) == null) {
                specs.add(new FieldSpec(name, !Project.OFF_BY_DEFAULT.contains(name), 0, Scalar.ANY, List.of()));
            }
        }
        return specs;
    }

    /** Where no component declares a field, the game may still have the struct that the file names. */
    static List<GameField> of(FieldSpec stated, GameCode game) {
        List<GameField> declared = game.fields().of(stated.name());
        DeclaredType struct = Stream.of(
                        stated.type().toString(), stated.type().toString().replaceFirst("^F(?=\\p{Lu})", ""))
                .map(game::declared)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        DeclaredType.Part version = struct == null ? null : struct.member(SchemaVersion.KEY);
        if (!declared.isEmpty() || !stated.enabled() || struct == null || version == null) {
            return declared;
        }
        Integer number = version.initial() instanceof JsonNumber initial
                ? (Integer) initial.decimal().intValue()
                : null;
        return List.of(new GameField(
                stated.name(),
                struct.name(),
                struct.origin(),
                true,
                null,
                version.place(),
                struct.name(),
                struct.name(),
                number,
                null,
                null));
    }
}
