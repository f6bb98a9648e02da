package dendro.model.check;

import dendro.model.Internal;
import dendro.model.game.Container;
import dendro.model.game.ContainerRules;
import dendro.model.game.Contents;
import dendro.model.game.Finder;
import dendro.model.game.Trace;
import dendro.model.json.Json;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.save.Save;
import dendro.model.schema.GameSpec;
import java.util.List;
import java.util.stream.Stream;

/** Checks a save as {@link Checker} does, and then its containers. Safe for several threads. */
@Internal
public final class Surveyor {
    private final Checker checker;
    private final GameSpec game;
    private final Finder finder;

    /** @param contents of the fields that load, after their steps */
    public record Survey(Report report, Contents contents, Trace trace) {}

    public Surveyor(Checker checker, GameSpec game) {
        this.checker = checker;
        this.game = game;
        finder = new Finder(game);
    }

    public Checker checker() {
        return checker;
    }

    public GameSpec game() {
        return game;
    }

    public Survey survey(Save save) {
        List<FieldCheck> fields = checker.fields(save);
        Contents contents = Contents.empty();
        if (!Trace.isDestroyed(save)) {
            for (FieldCheck field : fields) {
                Json value = field.report().verdict() == Verdict.CURRENT
                        ? field.path().get(save.root())
                        : field.report().verdict() == Verdict.OUTDATED ? field.migrated() : null;
                if (value != null) {
                    finder.find(value, field.spec().type(), field.path(), contents);
                }
            }
        }
        Report report = checker.report(save, fields);
        for (Container container : contents.containers()) {
            report = adding(report, ContainerRules.problems(container, game.catalog()));
        }
        return new Survey(report, contents, Trace.of(save, contents));
    }

    /** A report with more warnings. One that already says DuplicateId isn't told again. */
    public static Report adding(Report report, List<Problem> warnings) {
        if (warnings.isEmpty()) {
            return report;
        }
        Stream<Problem> news = warnings.stream()
                .filter(problem -> problem.kind() != ProblemKind.DUPLICATE_ID || !report.has(problem.kind()));
        return new Report(
                report.key(),
                report.name(),
                report.slot(),
                report.typeId(),
                report.fields(),
                Stream.concat(report.problems().stream(), news).toList());
    }
}
