package dendro.model.edit;

import static java.util.Objects.requireNonNull;

import dendro.model.binary.SaveGame;
import dendro.model.check.Checker;
import dendro.model.check.FieldReport;
import dendro.model.check.Report;
import dendro.model.check.Verdict;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.save.Save;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Member;
import dendro.model.schema.Scalar;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.Step;
import org.jspecify.annotations.Nullable;

/** The type of each value of one save, as far as the project file knows it. */
final class ValueTypes {
    private static final Member VERSION = Member.of(SchemaVersion.KEY, Scalar.INT32);

    private final Save save;
    private final Checker checker;
    private final Report report;
    private final @Nullable JsonObject migrated;

    ValueTypes(Save save, Checker checker) {
        this.save = save;
        this.checker = checker;
        this.report = checker.check(save);
        this.migrated = report.fields().stream().anyMatch(ValueTypes::isOld) ? checker.afterSteps(save) : save.root();
    }

    Report report() {
        return report;
    }

    @Nullable
    JsonObject migrated() {
        return migrated;
    }

    /** The field that a path lies in. */
    @Nullable
    FieldReport field(JsonPath path) {
        return path.isRoot() ? null : report.field(path.head(1).lastName());
    }

    FieldSpec spec(FieldReport field) {
        return checker.project().spec(save, field.name());
    }

    /** What the current build declares at a path. */
    @Nullable
    Member current(JsonPath path) {
        FieldReport field = field(path);
        if (field == null || field.verdict() == Verdict.IGNORED) {
            return null;
        }
        if (!isSaveGame() && path.size() == 2 && SchemaVersion.KEY.equalsIgnoreCase(path.lastName())) {
            return VERSION;
        }
        Member member = Member.of(field.name(), spec(field).type()).at(path.from(1));
        return member == null || member.type() == Scalar.ANY ? null : member;
    }

    /** What holds for the value as it is stored. A number that a step changes may be in another unit and type. */
    @Nullable
    Member stored(JsonPath path) {
        Member member = current(path);
        FieldReport field = field(path);
        Json value = path.get(save.root());
        if (member == null
                || isSaveGame()
                || VERSION.equals(member)
                || field == null
                || !isOld(field)
                || value == null) {
            return member;
        }
        if (!(value instanceof JsonNumber number)) {
            Json after = path.get(migrated);
            return after != null && after.kind().equals(value.kind()) ? member : null;
        }
        boolean scripted = spec(field).stepsFrom(requireNonNull(field.version())).stream()
                .anyMatch(step -> step.action() instanceof Step.Script);
        // A script that scales a value leaves only zero as it was.
        return value.equals(path.get(migrated)) && !(scripted && number.doubleValue() == 0) ? member : null;
    }

    boolean isSaveGame() {
        return SaveGame.of(save.document()) != null;
    }

    static boolean isOld(FieldReport field) {
        Integer version = field.version();
        return version != null
                && version < field.latest()
                && (field.verdict() == Verdict.OUTDATED || field.verdict() == Verdict.INVALID);
    }
}
