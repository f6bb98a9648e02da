package dendro.app.cli;

import dendro.model.generate.GeneratedFile;
import dendro.model.generate.Generation;
import dendro.model.generate.MigrationFunction;
import dendro.model.infer.GameCode;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.schema.ProjectFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "generate",
        description =
                "Writes the game's _Migrate_vN functions in C++ from the steps in dendro.json, and says which steps the game can't do. For a Blueprint, lists the nodes to build. Never overwrites a file that was edited.",
        footer = {"%nExample:", "  dendro generate MyGame"})
final class Generate extends GameCommand {
    @Mixin
    private final ProjectOption projectOption = new ProjectOption();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Writes the files here, instead of next to each class's other code.")
    private @Nullable Path out;

    @Override
    int run(GameCode game, Terminal terminal) {
        ProjectFile file = projectOption.read(game);
        if (file == null) {
            throw new Unusable("generate needs a dendro.json with the steps, and none was found at or above "
                    + game.root() + ". Give --project, or run init");
        }
        Generation generation = new Generation(game, file.project(), out);
        generation.write();
        if (terminal.json()) {
            generation.functions().forEach(function -> terminal.line(json(function)));
        } else {
            generation.describe().forEach(terminal::line);
        }
        List<GeneratedFile> written =
                generation.files().stream().filter(GeneratedFile::needsWriting).toList();
        written.forEach(each -> terminal.summary((each.body() == null ? "Deleted " : "Wrote ") + each.path() + "."));
        generation.notes().forEach(note -> terminal.summary("Note: " + note));
        if (written.isEmpty() && generation.blocked().isEmpty()) {
            terminal.summary(
                    generation.files().isEmpty()
                            ? "There is no C++ to generate."
                            : "The generated code is up to date.");
        }
        return generation.blocked().isEmpty() ? Dendro.OK : Dendro.FAILED;
    }

    private static Json json(MigrationFunction function) {
        String declaration = function.declarationToAdd();
        List<JsonObject> steps = function.steps().stream()
                .map(each -> JsonObject.builder()
                        .add("step", each.step().label())
                        .add("effect", each.step().action().toString())
                        .add("inGame", each.ability().name().toLowerCase(Locale.ROOT))
                        .add("limit", each.limit())
                        .build())
                .toList();
        return JsonObject.builder()
                .add("field", function.field().name())
                .add("class", function.owner())
                .add("function", function.name())
                .add("outcome", function.state().toString())
                .add("obstacle", function.obstacle())
                .add("declaration", declaration == null ? JsonNull.NULL : new JsonString(declaration))
                .add("steps", JsonArray.of(steps))
                .add(
                        "nodes",
                        JsonArray.of(
                                function.nodes().stream().map(JsonString::new).toList()))
                .build();
    }
}
