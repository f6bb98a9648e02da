package dendro.app.cli;

import dendro.model.Words;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.realm.Account;
import dendro.model.realm.Presence;
import dendro.model.save.Save;
import dendro.model.workspace.Realm;
import dendro.model.workspace.Workspace;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "players",
        description =
                "Finds players on a realm, with their characters and where they play. With no text, lists who is online.",
        footer = {"%nExample:", "  dendro players @demo gull"})
final class Players extends SourceCommand {
    @Parameters(index = "1", arity = "0..1", paramLabel = "TEXT", description = "A player's id, or part of a nickname.")
    private @Nullable String text;

    @Override
    int run(Workspace workspace, Terminal terminal) {
        Realm realm = workspace.realm();
        if (realm == null) {
            throw new Unusable("A folder has no players. Give a Director, or a saved connection that has one");
        }
        List<Account> players = Unusable.unless(() -> text == null ? realm.online() : realm.players(text));
        players.forEach(player -> print(player, realm.characters(player), terminal));
        terminal.note(Words.count(players.size(), "player")
                + (text == null
                        ? " online."
                        : " found."
                                + (players.isEmpty()
                                        ? " This searches players' nicknames; for a character's name, use ls --where 'name ~ TEXT'."
                                        : "")));
        return Dendro.OK;
    }

    private static void print(Account player, List<Save> characters, Terminal terminal) {
        Presence where = player.playing();
        if (terminal.json()) {
            terminal.line(JsonObject.builder()
                    .add("playerId", player.id())
                    .add("nickname", player.nickname())
                    .add("online", player.online())
                    .add(
                            "playing",
                            where == null
                                    ? JsonNull.NULL
                                    : JsonObject.builder()
                                            .add("proxy", where.proxy())
                                            .add("zone", where.zone())
                                            .add("shard", where.shard())
                                            .add("characterId", where.characterId())
                                            .build())
                    .add(
                            "characters",
                            JsonArray.of(characters.stream()
                                    .map(save -> new JsonString(save.key().toString()))
                                    .toList()))
                    .build());
            return;
        }
        terminal.line(Terminal.column(player.nickname(), 24) + Terminal.column(player.id(), 38) + player.state());
        characters.forEach(save -> terminal.line("    " + Terminal.column(save.key(), 40) + save.name()));
    }
}
