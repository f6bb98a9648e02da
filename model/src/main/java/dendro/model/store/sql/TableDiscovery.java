package dendro.model.store.sql;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.realm.RealmShape;
import dendro.model.save.Kind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds each kind's table: the one that the connection names, else by Redwood's name for it, else by its columns. */
final class TableDiscovery {
    /** What the columns of the undocumented tables may be called, without case and underscores, best first. */
    private static final Map<String, List<String>> SYNONYMS = Map.of(
            "proxyId", List.of("proxyid", "gameserverproxyid", "serverproxyid", "proxy"),
            "zoneName", List.of("zonename", "zone", "zoneid"),
            "typeId", List.of("typeid", "itemtypeid", "itemtype"),
            "destroyed", List.of("destroyed", "isdestroyed"));

    private final Map<String, List<@Nullable String[]>> tables = new LinkedHashMap<>();
    private final Map<String, String> overrides;
    private final Map<Kind, Table> found = new EnumMap<>(Kind.class);
    private final List<String> doubts = new ArrayList<>();

    /**
     * @param name Redwood's name for the table, or the likeliest
     * @param needs the members without which a table can't be the kind's
     * @param marks a member that tells the kind's table from others with those
     */
    private record KnownTable(Kind kind, String name, List<String> needs, String marks, List<String> others) {}

    private static final List<KnownTable> KNOWN_TABLES = List.of(
            new KnownTable(
                    Kind.CHARACTER,
                    "PlayerCharacter",
                    List.of("id"),
                    "characterCreatorData",
                    RealmShape.owned(Kind.CHARACTER)),
            new KnownTable(Kind.PLAYER, "PlayerIdentity", List.of("id"), "nickname", List.of("data")),
            new KnownTable(Kind.WORLD, "GameServerProxy", List.of("id", "data"), "zones", List.of("name", "modeId")),
            new KnownTable(
                    Kind.ITEM,
                    "PersistentItem",
                    List.of("id", "proxyId", "zoneName", "data"),
                    "typeId",
                    List.of("destroyed", "transform")),
            new KnownTable(Kind.ZONE, "ZoneData", List.of("proxyId", "zoneName", "data"), "data", List.of("id")));

    /** @param columns as {@link Database#columns} selects them */
    TableDiscovery(List<@Nullable String[]> columns, Map<String, String> overrides) {
        this.overrides = overrides;
        columns.forEach(column -> tables.computeIfAbsent(String.valueOf(column[0]), name -> new ArrayList<>())
                .add(column));
        KNOWN_TABLES.forEach(this::find);
        overrides.forEach((name, column) -> found.values().stream()
                .filter(table -> name.startsWith(table.kind() + ".")
                        && table.columns().stream()
                                .noneMatch(each -> each.name().equals(column)))
                .forEach(table -> {
                    throw new DendroException("The table " + table.name() + " has no column " + column
                            + ", which the connection uses for " + name);
                }));
    }

    Map<Kind, Table> tables() {
        return found;
    }

    /** A sentence for each kind that several tables could hold, and that is left out for that reason. */
    List<String> doubts() {
        return doubts;
    }

    private void find(KnownTable shape) {
        String named = overrides.get(shape.kind.toString());
        if (named != null) {
            // It may be in the connection's other database.
            if (tables.containsKey(named)) {
                found.put(shape.kind, requireWhole(shape, table(shape, named)));
            }
            return;
        }
        List<Table> fitting = tables.keySet().stream()
                .filter(name ->
                        found.values().stream().noneMatch(taken -> taken.name().equals(name)))
                .filter(name -> shape.kind != Kind.ZONE || column(name, Kind.ITEM, "typeId") == null)
                .map(name -> table(shape, name))
                .filter(table -> lacking(shape, table).isEmpty()
                        && (table.name().equals(shape.name) || table.column(shape.marks) != null))
                .toList();
        // Any other name is no reason to prefer one: it may be that of a backup.
        List<Table> best = fitting.stream()
                .filter(table -> table.name().equals(shape.name))
                .findFirst()
                .map(List::of)
                .orElse(fitting);
        if (best.size() == 1) {
            found.put(shape.kind, best.get(0));
        } else if (!best.isEmpty()) {
            doubts.add("Each of " + best.stream().map(Table::name).collect(Collectors.joining(", ")) + " could be the "
                    + shape.kind + " table, so none is used. Name one, as in " + shape.kind + "="
                    + best.get(0).name() + ", under Tables or with --table.");
        }
    }

    private static Table requireWhole(KnownTable shape, Table table) {
        List<String> lacking = lacking(shape, table);
        if (!lacking.isEmpty()) {
            throw new DendroException("The table " + table.name() + " has no column for " + lacking.get(0)
                    + ". Name it, as in " + shape.kind + "." + lacking.get(0) + "=column");
        }
        return table;
    }

    private static List<String> lacking(KnownTable shape, Table table) {
        return shape.needs.stream()
                .filter(member -> table.column(member) == null)
                .toList();
    }

    private Table table(KnownTable shape, String name) {
        Map<String, String> members = new HashMap<>();
        for (List<String> some : List.of(shape.needs, List.of(shape.marks, "createdAt", "updatedAt"), shape.others)) {
            for (String member : some) {
                String column = column(name, shape.kind, member);
                if (column != null) {
                    members.putIfAbsent(column, member);
                }
            }
        }
        List<@Nullable String[]> all = requireNonNull(tables.get(name));
        List<Column> columns = new ArrayList<>();
        Set<String> updatable = new HashSet<>();
        for (@Nullable String[] column : all) {
            String own = String.valueOf(column[1]);
            String declared = String.valueOf(column[2]).toLowerCase(Locale.ROOT);
            boolean known = members.containsKey(own);
            boolean clashes = members.values().stream().anyMatch(own::equalsIgnoreCase);
            String member = members.getOrDefault(own, clashes ? own + " (column)" : own);
            boolean field = known
                    && (shape.kind.field(member) != null || member.equals("redwoodData") || member.equals("transform"));
            if ("1".equals(column[5])) {
                updatable.add(member);
            }
            if (!RealmShape.isSecret(own)) {
                columns.add(new Column(
                        own, member, Column.cellTypeOf(member, declared, field), declared, "1".equals(column[3])));
            }
        }
        return new Table(
                shape.kind,
                name,
                List.copyOf(columns),
                columns.size() < all.size(),
                "1".equals(all.get(0)[4]),
                new Rights(updatable, "1".equals(all.get(0)[6]), "1".equals(all.get(0)[7])));
    }

    private @Nullable String column(String table, Kind kind, String member) {
        List<String> names = requireNonNull(tables.get(table)).stream()
                .map(column -> String.valueOf(column[1]))
                .toList();
        String named = overrides.get(kind + "." + member);
        if (named != null || names.contains(member)) {
            return named == null ? member : names.contains(named) ? named : null;
        }
        return SYNONYMS.getOrDefault(member, List.of(plain(member))).stream()
                .flatMap(synonym -> names.stream().filter(name -> plain(name).equals(synonym)))
                .findFirst()
                .orElse(null);
    }

    private static String plain(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }
}
