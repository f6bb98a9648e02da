package dendro.model.store.realm;

import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.json.JsonObject;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Save;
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
final class RouteWriter {
    private final Routes routes;
    private final @Nullable DirectorWrites api;

    RouteWriter(Routes routes, @Nullable DirectorWrites api) {
        this.routes = routes;
        this.api = api;
    }

    @Nullable
    String objection(Write write) {
        return route(write).objection(write);
    }

    /**
     * @param member null for any
     * @param ownRights false to go by what the route can do, whatever this login may
     */
    @Nullable
    String readOnly(Save save, @Nullable String member, boolean ownRights) {
        Key key = save.key();
        WriteRoute widest = widestRoute(key, routes.database(key.kind()));
        String reason = widest.readOnly(save, member);
        if (reason == null && ownRights && widest instanceof DatabaseWrites direct) {
            reason = direct.database().denial(key.kind(), member);
        }
        Sidecar sidecar = routes.sidecar(key);
        return reason == null || (sidecar != null && sidecar.readOnly(save, member) == null) ? null : reason;
    }

    @Nullable
    String denial(Write write) {
        return route(write).denial(write);
    }

    boolean takesNote(Write write) {
        return route(write) instanceof DatabaseWrites direct
                && routes.teamDatabases().contains(direct.database());
    }

    String caution(Write write) {
        return route(write).caution(write);
    }

    /** A route that is away fails its own writes only. */
    Map<Key, Write.Result> write(List<Write> writes) {
        Map<WriteRoute, List<Write>> byRoute = new LinkedHashMap<>();
        writes.forEach(write -> byRoute.computeIfAbsent(route(write), route -> new ArrayList<>())
                .add(write));
        Map<Key, Write.Result> results = new HashMap<>();
        byRoute.forEach((route, some) -> {
            try {
                results.putAll(route.write(some));
            } catch (DendroException e) {
                if (e instanceof Unreachable && byRoute.size() == 1) {
                    throw e;
                }
                results.putAll(failed(some, e));
            }
        });
        return results;
    }

    /** Null unless one database takes them all. */
    @Nullable
    Map<Key, Write.Result> writeTogether(List<Write> writes) {
        Set<WriteRoute> used = writes.stream().map(this::route).collect(Collectors.toSet());
        try {
            return used.size() == 1 ? used.iterator().next().writeTogether(writes) : null;
        } catch (Unreachable e) {
            throw e;
        } catch (DendroException e) {
            return failed(writes, e);
        }
    }

    private WriteRoute route(Write write) {
        Key key = write.key();
        Sidecar sidecar = routes.sidecar(key);
        if (sidecar != null && sidecar.objection(write) == null && !replacesLargeInteger(write)) {
            return sidecar;
        }
        return widestRoute(key, RealmShape.isUnborn(key) ? null : routes.database(key.kind()));
    }

    /** The route that can change most of a save. */
    private WriteRoute widestRoute(Key key, @Nullable RealmDatabase database) {
        if (database != null) {
            return new DatabaseWrites(database, routes.sidecars());
        }
        Sidecar sidecar = routes.sidecar(key);
        if (sidecar != null) {
            return sidecar;
        }
        return api != null && DirectorReads.serves(key.kind()) ? api : new MissingRoute(advice(key));
    }

    /** The sidecar has such a number rounded, and would never find the save as the write expects it. */
    private static boolean replacesLargeInteger(Write write) {
        JsonObject expected = RealmShape.root(write.expected());
        return RealmShape.dirty(write).stream()
                .anyMatch(member -> WireValues.inexact(RealmShape.value(expected, member)) != null);
    }

    private static Map<Key, Write.Result> failed(List<Write> writes, DendroException failure) {
        Map<Key, Write.Result> results = new HashMap<>();
        writes.forEach(write -> results.put(write.key(), Write.Result.failed(String.valueOf(failure.getMessage()))));
        return results;
    }

    private String advice(Key key) {
        return RealmShape.isUnborn(key)
                ? "Only the Realm creates characters. Add the Director to the connection"
                : requireNonNullElse(
                        routes.lacks(key.kind()),
                        "This connection can't reach " + key + ". Add the realm's database, or that zone's sidecar");
    }
}
