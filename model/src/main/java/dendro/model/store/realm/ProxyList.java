package dendro.model.store.realm;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Servers;
import dendro.model.store.sql.RealmDatabase;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads from the Realm's list of proxies whether a game server runs. */
final class ProxyList {
    private static final int MOST_NAMED = 500;

    private final Routes routes;
    private final DirectorReads api;
    private final CachedAnswer<Servers> answer = new CachedAnswer<>(this::ask);

    ProxyList(Routes routes, DirectorReads api) {
        this.routes = routes;
        this.api = api;
    }

    Servers servers() {
        return answer.get();
    }

    private Servers ask() {
        try {
            RealmDatabase database = routes.database(Kind.WORLD);
            List<Key> open =
                    database == null ? List.of() : database.withoutValue(Kind.WORLD, "endedAt", MOST_NAMED + 1);
            List<JsonObject> listed = api.proxies();
            // The list has a private proxy only if it is asked for by name.
            if (running(listed).isEmpty() && !unlisted(open, listed).isEmpty()) {
                listed = api.proxies(unlisted(open, listed));
            }
            return judge(listed, unlisted(open, listed), open.size() > MOST_NAMED);
        } catch (DendroException e) {
            return Servers.unknown(String.valueOf(e.getMessage()));
        }
    }

    private static Servers judge(List<JsonObject> listed, List<String> unlisted, boolean tooMany) {
        List<JsonObject> running = running(listed);
        if (!running.isEmpty()) {
            long players = running.stream()
                    .mapToLong(proxy ->
                            proxy.get("currentPlayers") instanceof JsonNumber count ? (long) count.doubleValue() : 0)
                    .sum();
            String name = Director.text(running.get(0), "name");
            String which = running.size() > 1 ? Words.number(running.size()) + " proxies" : name;
            return new Servers(
                    Servers.State.RUNNING,
                    "The proxy list shows " + (which.isEmpty() ? "a proxy" : which) + " running, with "
                            + Words.count(players, "player"));
        }
        if (!unlisted.isEmpty() || tooMany) {
            return Servers.unknown("The proxy list leaves out some of the database's proxies"
                    + (unlisted.isEmpty() ? "" : ", such as " + unlisted.get(0)));
        }
        if (listed.stream().anyMatch(proxy -> proxy.get("activeCollectionId") == null)) {
            return Servers.unknown("The proxy list has no activeCollectionId");
        }
        return new Servers(Servers.State.STOPPED, "The proxy list shows no game server running");
    }

    private static List<JsonObject> running(List<JsonObject> proxies) {
        return proxies.stream()
                .filter(proxy -> !Director.text(proxy, "activeCollectionId").isEmpty())
                .toList();
    }

    private static List<String> unlisted(List<Key> stored, List<JsonObject> listed) {
        Set<String> ids =
                listed.stream().map(proxy -> Director.text(proxy, "id")).collect(Collectors.toSet());
        List<String> missing = new ArrayList<>(stored.stream().map(Key::place).toList());
        missing.removeAll(ids);
        return missing;
    }
}
