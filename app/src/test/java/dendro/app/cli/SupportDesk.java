package dendro.app.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.fixtures.Studio;
import dendro.model.json.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/** Three sailors with a purse and a bag of three slots, in a folder or in a team's realm. 001 and 002 are one player's. */
final class SupportDesk implements AutoCloseable {
    private static final String PROJECT = """
            {'character':{'metadata':{'struct':'M'},'equippedInventory':{'struct':'Bags'}},
             'structs':{'M':{'gold':'int32','title':'string'},'Bags':{'containers':'array<Bag>'},
               'Bag':{'role':'name','size':'int32','entries':'array<Entry>'},
               'Entry':{'instance':'guid','item':'name','count':'int32','slot':'int32'}},
             'containers':{'Bag':{'role':'role','maxSlots':'size','entries':'entries',
               'entry':{'instance':'instance','item':'item','count':'count','slot':'slot'}}},
             'actions':{
               'pay':{'parameters':{'amount':'int32'},'do':[{'add':'metadata.gold','value':'$amount'}]},
               'gift':{'do':[{'add':'metadata.gold','value':1},{'give':'potion','count':3,'into':'Pack'}]},
               'fine':{'do':[{'take':'potion','count':4}]}}}""";

    final Game game;
    private final Studio studio;
    private final Path home;

    enum Place {
        FOLDER,
        TEAM
    }

    SupportDesk(Path temp, Place place) {
        studio = place == Place.TEAM ? new Studio(temp, 0).withTeam() : null;
        game = (studio == null ? new Game(temp) : studio.game).project(PROJECT);
        home = studio == null ? game.home() : studio.owner().home();
        for (int i = 0; i < 3; i++) {
            String members = "'name':'Sailor" + i + "','playerId':'player" + Math.min(i, 1)
                    + "','metadata':{'schemaVersion':0,'gold':100,'title':''},"
                    + "'equippedInventory':{'schemaVersion':0,'containers':[{'role':'Pack','size':3,'entries':[]}]}}";
            if (studio == null) {
                game.character("00" + i, "{" + members);
            } else {
                studio.rows.insert("PlayerCharacter", "{'id':'00" + i + "'," + members);
            }
        }
    }

    Cli.Result run(String command, String... arguments) {
        List<String> line = new ArrayList<>(List.of(
                command,
                studio == null ? game.root().toString() : studio.owner().address()));
        line.addAll(List.of(arguments));
        line.addAll(List.of("--project", game.root().resolve("dendro.json").toString()));
        return Cli.in(home, line.toArray(String[]::new));
    }

    /** Runs a command that must succeed. */
    Cli.Result ok(String command, String... arguments) {
        Cli.Result result = run(command, arguments);
        assertThat(result.exit()).as(result.out() + result.err()).isZero();
        return result;
    }

    String value(int sailor, String path) {
        return Json.parse(ok("get", "character/00" + sailor, path).out()).toString();
    }

    List<String> gold() {
        return IntStream.range(0, 3).mapToObj(i -> value(i, "metadata.gold")).toList();
    }

    /** Two characters of the folder trade files. */
    void swapFiles(String first, String second) {
        String text = Fixtures.text(game.characterFile(first));
        Fixtures.write(game.characterFile(first), Fixtures.text(game.characterFile(second)));
        Fixtures.write(game.characterFile(second), text);
    }

    String lastPush() {
        return ok("history", "--json").each("id").get(0);
    }

    String file(String name, String text) {
        return Fixtures.write(game.root().resolveSibling(name), text).toString();
    }

    /** All that Dendro has stored about the source, unpacked. */
    String records() throws IOException {
        StringBuilder all = new StringBuilder();
        for (Map.Entry<String, String> file : Fixtures.snapshot(home).entrySet()) {
            all.append(file.getKey()).append(unpacked(HexFormat.of().parseHex(file.getValue())));
        }
        if (studio != null) {
            for (String table : List.of("pushes", "entries", "events", "proposals", "snapshots", "changes")) {
                all.append(studio.rows.select(
                        "SELECT (to_jsonb(t) - 'data' - 'recipe' - 'digests')::text FROM dendro." + table + " t"));
            }
            for (String hex : studio.rows.select(
                    "SELECT encode(data, 'hex') FROM dendro.changes UNION ALL SELECT encode(recipe, 'hex') FROM dendro.pushes WHERE recipe IS NOT NULL")) {
                all.append(unpacked(HexFormat.of().parseHex(hex)));
            }
        }
        return all.toString();
    }

    private static String unpacked(byte[] bytes) throws IOException {
        boolean packed = bytes.length > 2 && bytes[0] == 0x1f && bytes[1] == (byte) 0x8b;
        return new String(
                packed ? new GZIPInputStream(new ByteArrayInputStream(bytes)).readAllBytes() : bytes, ISO_8859_1);
    }

    @Override
    public void close() throws SQLException {
        if (studio != null) {
            studio.close();
        }
    }
}
