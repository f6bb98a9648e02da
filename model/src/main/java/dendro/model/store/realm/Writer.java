package dendro.model.store.realm;

import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.json.JsonObject;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Unreachable;
import dendro.model.save.Write;
import dendro.model.store.sql.RealmDatabase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Sends each write by a route that can make it: a running zone's sidecar, else the database, else the Realm's API. */
final class Writer {
    private final Routes routes;
    private final @Nullable DirectorWrites api;

    Writer(Routes routes, @Nullable DirectorWrites api) {
        this.routes = routes;
        this.api = api;
    }

    @Nullable
    String objection(Write write) {
        Object route = route(write);
        if (route instanceof Sidecar sidecar) {
            return sidecar.objection(write);
        } else if (route instanceof RealmDatabase database) {
            return database.objection(write);
        }
        return route instanceof DirectorWrites client ? client.objection(write) : noRoute(write.key());
    }

    /** @param member null for any */
    @Nullable
    String readOnly(Save save, @Nullable String member) {
        Key key = save.key();
        if (key.kind() == Kind.PLAYER) {
            return RealmShape.PLAYERS_READ_ONLY;
        } else if (routes.database(key.kind()) != null) {
            return member == null || RealmShape.owned(key.kind()).contains(member)
                    ? null
                    : member + " belongs to the backend or the studio, and Dendro leaves it alone";
        } else if (routes.sidecar(key) != null) {
            return Sidecar.readOnly(key, member);
        }
        return api != null && DirectorReads.serves(key.kind())
                ? api.readOnly(key, RealmShape.root(save.document()), member)
                : noRoute(key);
    }

    String caution(Write write) {
        Key key = write.key();
        if (!ScanHint.MAPS.kinds().contains(key.kind()) || !(route(write) instanceof RealmDatabase)) {
            return "";
        }
        return "This goes straight to the database. If "
                + (key.kind() == Kind.WORLD ? "a zone of " + key.proxy() : "zone " + key.zone())
                + " is running, its server won't see it and can overwrite it";
    }

    /** A route that is away fails its own writes only. */
    Map<Key, Write.Result> write(List<Write> writes) {
        Map<Object, List<Write>> byRoute = new LinkedHashMap<>();
        writes.forEach(write -> byRoute.computeIfAbsent(route(write), route -> new ArrayList<>())
                .add(write));
        Map<Key, Write.Result> results = new HashMap<>();
        byRoute.forEach((route, some) -> {
            try {
                write(route, some, results);
            } catch (DendroException e) {
                // A route throws only before anything of its own is written.
                if (e instanceof Unreachable && results.isEmpty() && byRoute.size() == 1) {
                    throw e;
                }
                some.forEach(
                        write -> results.putIfAbsent(write.key(), Write.Result.failed(String.valueOf(e.getMessage()))));
            }
        });
        return results;
    }

    /** Null unless one database takes them all. */
    @Nullable
    Map<Key, Write.Result> writeTogether(List<Write> writes) {
        Set<Object> used = writes.stream().map(this::route).collect(Collectors.toSet());
        try {
            return used.size() == 1 && used.iterator().next() instanceof RealmDatabase database
                    ? store(database, writes, true)
                    : null;
        } catch (Unreachable e) {
            throw e;
        } catch (DendroException e) {
            return writes.stream()
                    .collect(
                            Collectors.toMap(Write::key, write -> Write.Result.failed(String.valueOf(e.getMessage()))));
        }
    }

    private void write(Object route, List<Write> writes, Map<Key, Write.Result> results) {
        if (route instanceof Sidecar sidecar) {
            results.putAll(sidecar.write(writes));
        } else if (route instanceof RealmDatabase database) {
            results.putAll(store(database, writes, false));
        } else {
            for (Write write : writes) {
                results.put(
                        write.key(),
                        route instanceof DirectorWrites client
                                ? client.write(write)
                                : Write.Result.failed(noRoute(write.key())));
            }
        }
    }

    private Map<Key, Write.Result> store(RealmDatabase database, List<Write> writes, boolean together) {
        // What was heard of these saves would hide what is stored, and the row would never be as a write expects it.
        routes.sidecars()
                .forEach(sidecar -> sidecar.forget(
                        writes.stream().map(Write::key).filter(sidecar::serves).toList()));
        Map<Key, Write.Result> results = database.write(writes, together);
        routes.sidecars().forEach(sidecar -> sidecar.forget(List.of()));
        return results;
    }

    /** A sidecar, a database or the API; or this, if there is none. */
    private Object route(Write write) {
        Key key = write.key();
        RealmDatabase database = RealmShape.isUnborn(key) ? null : routes.database(key.kind());
        Sidecar sidecar = routes.sidecar(key);
        if (sidecar != null
                && (database == null || (sidecar.objection(write) == null && !replacesLargeInteger(write)))) {
            return sidecar;
        }
        return database != null ? database : api != null && DirectorReads.serves(key.kind()) ? api : this;
    }

    /** The sidecar has such a number rounded, and would never find the save as the write expects it. */
    private static boolean replacesLargeInteger(Write write) {
        JsonObject expected = RealmShape.root(write.expected());
        return RealmShape.dirty(write).stream()
                .anyMatch(member -> WireValues.inexact(RealmShape.value(expected, member)) != null);
    }

    private String noRoute(Key key) {
        return RealmShape.isUnborn(key)
                ? "Only the Realm creates characters. Add the Director to the connection"
                : requireNonNullElse(
                        routes.lacks(key.kind()),
                        "No route of the connection has " + key + ". Add the realm's database, or that zone's sidecar");
    }
}
