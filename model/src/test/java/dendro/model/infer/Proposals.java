package dendro.model.infer;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Game;
import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What the tests of this package ask of a game and its proposal. */
final class Proposals {
    private Proposals() {}

    static ProjectProposal propose(Game game) {
        return propose(game, null, null);
    }

    static ProjectProposal propose(Game game, Path headers, String from) {
        try (Workspace workspace = game.open()) {
            Key key = from == null ? null : workspace.find(from).get(0).key();
            return workspace.projectSetup().propose(headers, key, Progress.NONE);
        }
    }

    static ProjectProposal withHeader(Game game, String header) {
        return propose(game.file("Source/Types.h", header), game.root().resolve("Source"), null);
    }

    /** A value of the proposed file, as compact JSON with single quotes. */
    static String at(ProjectProposal proposal, String path) {
        return String.valueOf(JsonPath.parse(path).get(proposal.after().requireRoot()))
                .replace('"', '\'');
    }

    /** Writes the proposal, and returns the keys of the saves that don't load. */
    static List<String> failing(Game game, ProjectProposal proposal) {
        List<String> failing = new ArrayList<>();
        try (Workspace workspace = game.open()) {
            workspace.projectSetup().write(proposal);
            assertThat(workspace.checker().project().isInferred()).isFalse();
            workspace.check(
                    report -> {
                        if (!report.loads()) {
                            failing.add(report.key().toString());
                        }
                    },
                    Progress.NONE);
        }
        return failing;
    }

    /** Gives characters 000 and up these metadata fields. */
    static Game metadata(Game game, String... fields) {
        for (int i = 0; i < fields.length; i++) {
            game.character(String.format(Locale.ROOT, "%03d", i), "{'metadata':" + fields[i] + "}");
        }
        return game;
    }
}
