package dendro.app.cli;

import dendro.model.Words;
import dendro.model.infer.DeclaredType;
import dendro.model.infer.GameCode;
import dendro.model.infer.GameField;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

@Command(
        name = "types",
        description =
                "Lists the structs and enums of the game's C++ and Blueprints, and where each is declared. Needs no saves and no dendro.json.",
        footer = {"%nExample:", "  dendro types MyGame/MyGame.uproject"})
final class Types extends GameCommand {
    @Override
    int run(GameCode game, Terminal terminal) {
        List<DeclaredType> types = game.ownTypes();
        for (DeclaredType type : types) {
            if (terminal.json()) {
                terminal.line(json(type));
            } else {
                print(type, terminal);
            }
        }
        if (!terminal.json()) {
            game.fields().all().stream()
                    .filter(GameField::enabled)
                    .forEach(field -> terminal.line("field " + field.summary() + "  (" + field.place() + ")"));
            game.tables().forEach(table -> terminal.line("table " + table));
        }
        Stream.of(game.unread(), game.notes(), game.otherNotes())
                .flatMap(List::stream)
                .forEach(note -> terminal.note("Note: " + note));
        long enums = types.stream().filter(DeclaredType::isEnum).count();
        terminal.summary(Words.count(types.size() - enums, "struct") + " and " + Words.count(enums, "enum")
                + (game.unread().isEmpty()
                        ? ""
                        : ". " + Words.count(game.unread().size(), "asset") + " could not be read")
                + ".");
        return Dendro.OK;
    }

    private static void print(DeclaredType type, Terminal terminal) {
        terminal.line(type.kind() + " " + type.name() + "  (" + type.origin() + ")");
        for (DeclaredType.Part member : type.members()) {
            Json initial = member.initial();
            terminal.line("    " + Terminal.column(member.name(), 28) + Terminal.column(member.type(), 24) + "= "
                    + (initial == null ? "(unknown)" : initial.brief()));
        }
        if (type.isEnum()) {
            terminal.line("    " + String.join(", ", type.values()));
        }
    }

    private static Json json(DeclaredType type) {
        List<JsonObject> members = type.members().stream()
                .map(member -> JsonObject.builder()
                        .add("name", member.name())
                        .add("type", member.type())
                        .add("default", Objects.requireNonNullElse(member.initial(), JsonNull.NULL))
                        .add("declaredAs", member.declared())
                        .build())
                .toList();
        return JsonObject.builder()
                .add("name", type.name())
                .add("kind", type.kind())
                .add("origin", type.origin().toString())
                .add("members", JsonArray.of(members))
                .add(
                        "values",
                        JsonArray.of(type.values().stream().map(JsonString::new).toList()))
                .build();
    }
}
