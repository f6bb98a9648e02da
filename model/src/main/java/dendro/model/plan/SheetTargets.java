package dendro.model.plan;

import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Spelling;
import dendro.model.Words;
import dendro.model.bulk.ActionArguments;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.push.PushPlan;
import dendro.model.realm.RealmShape;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.scan.Scan;
import dendro.model.schema.ActionSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The saves that the rows of a spreadsheet name, with each row's arguments. Nothing that is ambiguous is guessed.
 *
 * @param problems a sentence for each row that can't be used. While there is one, nothing should be run
 */
public record SheetTargets(List<Target> targets, List<String> problems) {
    private static final int LONGEST_PADDED_ID = 8;

    /** @param id as the row has it */
    public record Target(int row, String id, Key key, JsonObject arguments) {}

    /**
     * @param columns for some of the parameters, the header of the column that fills it
     * @throws DendroException if a column is missing
     */
    public static SheetTargets read(
            Store store, Sheet sheet, String idColumn, Map<ActionSpec.Parameter, String> columns) {
        int ids = require(sheet, idColumn);
        Map<ActionSpec.Parameter, Integer> places = new LinkedHashMap<>();
        columns.forEach((parameter, header) -> places.put(parameter, require(sheet, header)));
        Names names = new Names(
                store,
                Sheet.plain(idColumn),
                sheet.rows().stream().map(row -> row.cell(ids)).collect(Collectors.toSet()));
        List<Integer> spilling = places.entrySet().stream()
                .filter(place -> place.getKey().type().isNumber())
                .map(Map.Entry::getValue)
                .filter(place -> place + 1 != ids
                        && !places.containsValue(place + 1)
                        && !sheet.rows().stream()
                                .allMatch(row -> row.cell(place + 1).matches("[\\d.]+")))
                .toList();
        List<Target> targets = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        Map<Key, Integer> firstRows = new HashMap<>();
        for (Sheet.Row row : sheet.rows()) {
            try {
                requireShape(sheet, row, spilling);
                Key key = names.resolve(row.cell(ids));
                Integer first = firstRows.putIfAbsent(key, row.number());
                if (first != null) {
                    throw new DendroException(key + " is also in row " + first + ". Merge the two rows, or remove one");
                }
                JsonObject.Builder arguments = JsonObject.builder();
                places.forEach((parameter, place) -> {
                    if (row.cell(place).isEmpty()) {
                        throw new DendroException(parameter.name() + " is empty");
                    }
                    arguments.add(parameter.name(), ActionArguments.value(parameter, row.cell(place), true));
                });
                targets.add(new Target(row.number(), row.cell(ids), key, arguments.build()));
            } catch (DendroException e) {
                problems.add("Row " + row.number() + ": " + e.getMessage());
            }
        }
        return new SheetTargets(targets, problems);
    }

    /** The parameters that have a column of their own name. */
    public static Map<ActionSpec.Parameter, String> byHeaders(Sheet sheet, ActionSpec action) {
        Map<ActionSpec.Parameter, String> columns = new LinkedHashMap<>();
        action.parameters().stream()
                .filter(parameter -> sheet.column(parameter.name()) >= 0)
                .forEach(parameter -> columns.put(parameter, sheet.header().get(sheet.column(parameter.name()))));
        return columns;
    }

    /** @throws DendroException listing the first problems, if there are any */
    public SheetTargets requireClean(int mostShown) {
        if (problems.isEmpty()) {
            return this;
        }
        throw new DendroException(
                "Nothing was changed, because " + Words.count(problems.size(), "row") + " can't be used:"
                        + problems.stream()
                                .limit(mostShown)
                                .map(problem -> "\n  " + problem)
                                .collect(Collectors.joining())
                        + (problems.size() > mostShown
                                ? "\n  and " + Words.number(problems.size() - mostShown) + " more"
                                : ""));
    }

    private static int require(Sheet sheet, String header) {
        if (sheet.column(header) < 0) {
            throw new DendroException(
                    "The table has no column " + header + "; " + Spelling.hint(header, sheet.header()));
        }
        return sheet.column(header);
    }

    /** An unquoted 1,500 in a file with commas makes one cell more, and would otherwise be read as 1.
     *
     * @param spilling the columns of numbers whose next column is unused, and isn't one of numbers
     */
    private static void requireShape(Sheet sheet, Sheet.Row row, List<Integer> spilling) {
        if (row.cells().stream().skip(sheet.header().size()).anyMatch(cell -> !cell.isEmpty())) {
            throw new DendroException(
                    "It has more cells than the header. A number such as 1,500 may have been split in two");
        }
        for (int place : spilling) {
            String joined = row.cell(place) + "," + row.cell(place + 1);
            if (joined.matches("-?\\d{1,3},\\d{3}")) {
                throw new DendroException(
                        joined
                                + " may be one number that was split in two. Write it without the comma, or empty the cell after it");
            }
        }
    }

    /** What the texts of an id column stand for, looked up all at once. */
    private static final class Names {
        private final Store store;
        private final Set<String> characters = new HashSet<>();
        private final Map<String, List<Key>> ofPlayers = new HashMap<>();
        private final Map<String, List<Key>> byName = new HashMap<>();
        private final boolean onlyPlayers;
        private final boolean onlyCharacters;

        Names(Store store, String header, Set<String> texts) {
            this.store = store;
            onlyPlayers = header.contains("player");
            onlyCharacters = header.contains("character");
            Set<String> bare = texts.stream()
                    .map(text -> text.replaceFirst("^(character|player)/", ""))
                    .collect(Collectors.toSet());
            Set<String> possible = bare.stream().flatMap(Names::withPadded).collect(Collectors.toSet());
            if (!onlyPlayers) {
                Scan.chunks(possible.iterator(), 4 * PushPlan.PART_SIZE)
                        .forEachRemaining(some -> store.read(some.stream()
                                        .map(id -> Key.character("", id))
                                        .toList())
                                .keySet()
                                .forEach(key -> characters.add(key.id())));
            }
            Set<String> others = new HashSet<>(bare);
            others.removeIf(text -> characters.contains(text) && !texts.contains("player/" + text));
            if (!others.isEmpty() && !onlyCharacters) {
                findPlayers(others);
            }
            if (!others.isEmpty() && onlyCharacters) {
                store.having(Kind.CHARACTER, "name", others, save -> note(byName, save.name(), save));
            }
        }

        Key resolve(String text) {
            boolean player = onlyPlayers || text.startsWith("player/");
            String id = text.replaceFirst("^(character|player)/", "");
            if (text.isEmpty()) {
                throw new DendroException("It names no character or player");
            }
            List<String> alike = withPadded(id)
                    .filter(player ? ofPlayers::containsKey : characters::contains)
                    .toList();
            if (!alike.isEmpty() && !alike.equals(List.of(id)) && id.equals(text)) {
                throw new DendroException(id + " may be " + alike.get(alike.size() - 1)
                        + " without its leading zeros. Format the column as text"
                        + (alike.contains(id)
                                ? ", and write " + (player ? "player/" : "character/") + id + " if you mean " + id
                                : ""));
            } else if (!player && characters.contains(id)) {
                return Key.character("", id);
            }
            List<Key> found = text.startsWith("character/")
                    ? List.of()
                    : (onlyCharacters ? byName : ofPlayers).getOrDefault(id, List.of());
            if (found.isEmpty() && text.contains("/")) {
                found = store.find(text).stream()
                        .map(Save::key)
                        .filter(key -> key.kind() != Kind.PLAYER)
                        .toList();
            }
            if (found.size() > 1) {
                throw new DendroException(text + (onlyCharacters ? " is the name of " : " has ") + found.size()
                        + " characters: "
                        + found.stream().sorted().limit(5).map(Key::toString).collect(Collectors.joining(", "))
                        + ". Name one by its key");
            } else if (found.isEmpty()) {
                throw new DendroException(
                        text.matches("(?i)[\\d.,]+e\\+\\d+")
                                ? text + " is an id that the spreadsheet has rounded. Format the column as text"
                                : (player ? "No character belongs to the player " : "No save is called ")
                                        + new JsonString(text).brief()
                                        + (player || onlyCharacters
                                                ? ""
                                                : ". If this is a name, call the column character or player"));
            }
            return found.get(0);
        }

        private void findPlayers(Set<String> texts) {
            Map<String, String> nicknames = new HashMap<>();
            if (onlyPlayers && store.can(Capability.ROW_SHAPE)) {
                store.having(
                        Kind.PLAYER,
                        "nickname",
                        texts,
                        save -> nicknames.put(save.key().id(), save.name()));
            }
            Set<String> ids = Stream.concat(texts.stream().flatMap(Names::withPadded), nicknames.keySet().stream())
                    .collect(Collectors.toSet());
            store.having(Kind.CHARACTER, "playerId", ids, save -> {
                String id = requireNonNullElse(RealmShape.root(save.document()).string("playerId"), "");
                note(ofPlayers, id, save);
                if (nicknames.containsKey(id) && !id.equals(nicknames.get(id))) {
                    note(ofPlayers, nicknames.get(id), save);
                }
            });
        }

        private static void note(Map<String, List<Key>> index, String text, Save save) {
            if (!save.origin().onRealm()
                    || RealmShape.value(RealmShape.root(save.document()), "archivedAt") == JsonNull.NULL) {
                index.computeIfAbsent(text, unused -> new ArrayList<>()).add(save.key());
            }
        }

        /** An id, and what it may have been before a spreadsheet took it for a number. */
        private static Stream<String> withPadded(String id) {
            int most = id.matches("0|[1-9]\\d*") ? Math.max(0, LONGEST_PADDED_ID - id.length()) : 0;
            return IntStream.rangeClosed(0, most).mapToObj(zeros -> "0".repeat(zeros) + id);
        }
    }
}
