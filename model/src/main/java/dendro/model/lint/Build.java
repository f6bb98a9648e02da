package dendro.model.lint;

import dendro.model.infer.GameCode;
import dendro.model.infer.GameField;
import dendro.model.schema.BuiltField;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Project;
import dendro.model.schema.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds what the game's code declares to the project that saves are held to. */
public final class Build {
    private Build() {}

    /** A project file keeps its own fields, and a save is told where the game would treat it otherwise. Without a file, the game's fields count. */
    public static Project apply(Project project, GameCode game) {
        Project known = project.isInferred()
                ? project.withDeclared(
                        declared(project, game),
                        game.fields().listsItems() && game.unread().isEmpty())
                : project;
        Map<String, BuiltField> built = new HashMap<>();
        for (FieldSpec stated : FieldDeclarations.stated(known, game)) {
            GameField field = FieldDeclarations.of(stated, game).stream()
                    .min(Comparator.comparing(each -> each.noVariable() != null))
                    .orElse(null);
            if (field != null && field.enabled()) {
                FieldMismatch drift = new FieldMismatch(stated, field, game);
                boolean differs = !project.isInferred() && !drift.findings().isEmpty() && drift.isWhole();
                // A Blueprint that wasn't read may be the class that is really spawned.
                boolean sure = game.unread().isEmpty();
                built.put(
                        stated.name(),
                        new BuiltField(
                                field.variable(),
                                differs ? spec(stated, field, game) : null,
                                sure ? field.noVariable() : null,
                                migrators(field)));
            }
        }
        return known.withBuild(built).withSaveClasses(game.saveClasses());
    }

    private static List<FieldSpec> declared(Project inferred, GameCode game) {
        List<FieldSpec> specs = new ArrayList<>();
        for (FieldSpec seen : FieldDeclarations.stated(inferred, game)) {
            GameField field = game.fields().first(seen.name());
            if (field != null) {
                specs.add(spec(seen, field, game));
            }
        }
        return specs;
    }

    private static FieldSpec spec(FieldSpec stated, GameField field, GameCode game) {
        Type type = field.struct() == null ? stated.type() : game.typeSet().type(field.struct());
        Integer latest = field.version() != null ? field.version() : stated.latest();
        return new FieldSpec(
                stated.name(),
                field.enabled(),
                latest,
                type,
                stated.steps().stream()
                        .filter(step -> latest == null || step.to() <= latest)
                        .toList());
    }

    private static @Nullable Map<Integer, BuiltField.Migrator> migrators(GameField field) {
        List<GameField.Hook> functions = field.functions();
        if (functions == null) {
            return null;
        }
        Map<Integer, BuiltField.Migrator> migrators = new HashMap<>();
        for (GameField.Hook hook : functions) {
            if (hook.from() != null && hook.found()) {
                migrators.put(
                        hook.from(), hook.fault() == null ? BuiltField.Migrator.WORKS : BuiltField.Migrator.BROKEN);
            }
        }
        return migrators;
    }
}
