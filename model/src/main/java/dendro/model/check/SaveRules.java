package dendro.model.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dendro.model.DendroException;
import dendro.model.binary.BlobContent;
import dendro.model.game.AbilityRules;
import dendro.model.json.Document;
import dendro.model.json.Encoding;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.save.Kind;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.save.Save;
import dendro.model.schema.Conversion;
import dendro.model.schema.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The problems of a save that lie outside its fields: its file, its identity and its type. */
final class SaveRules {
    private SaveRules() {}

    static Problem unreadable(Save save) {
        Document document = save.document();
        DendroException error = document.error();
        String effect = save.key().kind() == Kind.CHARACTER
                ? "The game can't load this character. "
                : "The game loads nothing from this file. ";
        if (error == null) {
            return new Problem(
                    ProblemKind.UNREADABLE,
                    JsonPath.ROOT,
                    "line 1, column 1: expected an object, but found "
                            + document.requireRoot().brief(),
                    effect + "Fix the JSON text.");
        }
        return new Problem(
                ProblemKind.UNREADABLE,
                JsonPath.ROOT,
                String.valueOf(error.getMessage()),
                document.codec() != null
                        ? "The game will probably fail to load it too. Restore the file from a snapshot or a backup."
                        : document.hasText()
                                ? effect + "Fix the JSON text, or restore the save."
                                : "Dendro couldn't read the save's contents, so it can't tell whether the save loads.");
    }

    static List<Problem> problems(Save save, JsonObject root, Project project) {
        if (save.key().kind().isBytes()) {
            return BlobContent.isWhole(save.document()) ? ruined(save.document().bytes()) : List.of();
        }
        List<Problem> problems = new ArrayList<>();
        encoding(save.document().encoding(), problems);
        if (root.hasShadowed()) {
            root.shadowed().stream()
                    .forEach(i -> problems.add(Conversion.duplicate(JsonPath.ROOT.childOf(root, i), root, i)));
        }
        if (save.key().kind() == Kind.CHARACTER && !save.origin().onRealm()) {
            character(save, problems);
        } else if (save.key().kind() == Kind.ITEM) {
            item(save, project, problems);
        }
        if (save.key().kind() == Kind.CHARACTER) {
            problems.addAll(AbilityRules.problems(root));
        }
        return problems;
    }

    /** An opaque file may be in a game's own format, but these two can't be. */
    private static List<Problem> ruined(byte[] bytes) {
        if (new String(bytes, 0, Math.min(bytes.length, 64), ISO_8859_1).startsWith("version https://git-lfs")) {
            return List.of(new Problem(
                    ProblemKind.UNDECODED,
                    JsonPath.ROOT,
                    "the file is a Git LFS pointer, and not the save itself",
                    "Run git lfs pull."));
        }
        return bytes.length > 0 && IntStream.range(0, bytes.length).allMatch(i -> bytes[i] == 0)
                ? List.of(new Problem(
                        ProblemKind.UNDECODED,
                        JsonPath.ROOT,
                        "every byte of the file is zero",
                        "A crash or a power cut can leave such a file. Restore it from a snapshot or a backup."))
                : List.of();
    }

    private static void encoding(Encoding encoding, List<Problem> problems) {
        if (encoding.lacksMark()) {
            String fix = "Convert the file to " + encoding.readableByUnreal() + " with a byte order mark.";
            problems.add(new Problem(
                    ProblemKind.UNREADABLE,
                    JsonPath.ROOT,
                    "the file is UTF-16 without a byte order mark",
                    "Dendro can read the file, but the game reads it as UTF-8 and fails. " + fix));
        } else if (encoding.isLegacy()) {
            problems.add(new Problem(
                    ProblemKind.COERCED_VALUE,
                    JsonPath.ROOT,
                    "the file is not valid UTF-8, so Dendro reads it as Windows-1252",
                    "The game loads the file, but accented letters are corrupted. Convert the file to UTF-8."));
        }
    }

    private static void character(Save save, List<Problem> problems) {
        String id = save.storedId();
        String file = save.key().id();
        if (id != null && !id.equals(file)) {
            problems.add(new Problem(
                    ProblemKind.ID_MISMATCH,
                    JsonPath.of("id"),
                    "the id is " + new JsonString(id) + " but the file is " + file + ".json",
                    "The game saves this character to " + id + ".json, overwriting whatever is there. Set id to "
                            + new JsonString(file) + "."));
        }
        String gap = save.origin().gap();
        if (gap != null) {
            problems.add(
                    new Problem(
                            ProblemKind.SLOT_GAP,
                            JsonPath.ROOT,
                            gap,
                            "The game gives editor client N the N-th file, and numbers a new character by counting the files. Renumber the files and their ids to close the gap."));
        }
    }

    private static void item(Save save, Project project, List<Problem> problems) {
        String type = save.typeId();
        JsonPath at = save.identityPath("typeId");
        String current = project.currentType(type);
        boolean placed = project.isPlaced(save.key().id());
        if (type != null && !type.equals(current) && !placed) {
            problems.add(new Problem(
                    ProblemKind.NEEDS_MIGRATION,
                    at,
                    "the type " + new JsonString(type) + " is retired",
                    "The game doesn't spawn this item. A world migration "
                            + (current == null ? "deletes it" : "changes its type to " + new JsonString(current))
                            + ". Migrate the save with Dendro."));
        } else if (!project.knowsType(current) && !placed) {
            problems.add(
                    new Problem(
                            ProblemKind.MISSING_TYPE,
                            at,
                            type == null ? "there is no typeId" : "the build has no type " + new JsonString(type),
                            "The game doesn't spawn this item. In dendro.json, add the type to \"items\", add the id to \"placed\", or add a replaceType or removeType step."));
        }
        if (save.origin().ambiguous()) {
            problems.add(
                    new Problem(
                            ProblemKind.DUPLICATE_ID,
                            save.identityPath("id"),
                            "another item of this " + (save.origin().onRealm() ? "zone" : "map") + " has the id "
                                    + new JsonString(save.key().id()),
                            "The game can't tell the two apart, and Dendro writes to neither. In the window, give one of them another id."));
        }
    }
}
