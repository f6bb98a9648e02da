package dendro.model.store.realm;

import static java.util.Objects.requireNonNull;

import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.LoneSave;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.save.Unreachable;
import dendro.model.store.sql.RealmDatabase;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The part of a realm that the window lists: the first pages, and the saves that were looked up. A route that is away
 * keeps what it listed last, and its link tells of the trouble.
 */
final class Browse {
    private static final int MOST_FOLLOWED = 500;

    private final Routes routes;
    private final Reader reader;
    private final @Nullable DirectorReads api;
    private final Set<Key> followed = new LinkedHashSet<>();
    private final Map<Object, List<Store.Bundle>> last = new ConcurrentHashMap<>();
    private final Recent<List<Store.Bundle>> told = new Recent<>(this::askDirector);
    private final Recent<List<Store.Bundle>> lookedUp = new Recent<>(this::readFollowed);

    Browse(Routes routes, Reader reader, @Nullable DirectorReads api) {
        this.routes = routes;
        this.reader = reader;
        this.api = api;
    }

    List<Store.Bundle> list() {
        Director director = routes.director();
        Map<Key, Store.Bundle> bundles = new LinkedHashMap<>();
        Consumer<Store.Bundle> add = bundle -> bundles.putIfAbsent(bundle.key(), bundle);
        for (RealmDatabase database : routes.databases()) {
            orLast(database, true, database::list).stream()
                    .filter(bundle -> routes.database(bundle.key().kind()) == database)
                    .forEach(add);
        }
        orLast(told, director != null && director.isUp(), told::get).forEach(add);
        orLast(lookedUp, director == null || director.isUp() || routes.database(Kind.CHARACTER) != null, lookedUp::get)
                .forEach(add);
        Map<Key, Save> live = new TreeMap<>();
        for (Sidecar sidecar : routes.sidecars()) {
            if (sidecar.isUp() || routes.database(Kind.ITEM) == null) {
                orLast(
                                sidecar,
                                sidecar.isUp(),
                                () -> sidecar.zone().all().stream()
                                        .<Store.Bundle>map(LoneSave::of)
                                        .toList())
                        .forEach(bundle ->
                                live.putIfAbsent(bundle.key(), bundle.read().get(0)));
            }
        }
        List<Store.Bundle> listed = new ArrayList<>(Reader.overlaid(List.copyOf(bundles.values()), live));
        listed.addAll(Reader.rest(live));
        return listed;
    }

    /** Lists these saves too, in place of those that were looked up longest ago. */
    void follow(Collection<Key> keys) {
        synchronized (followed) {
            keys.forEach(followed::remove);
            followed.addAll(keys);
            followed.removeAll(followed.stream()
                    .limit(Math.max(0, followed.size() - MOST_FOLLOWED))
                    .collect(Collectors.toSet()));
        }
        lookedUp.forget();
    }

    /** Says that something was written. */
    void forget() {
        told.forget();
        lookedUp.forget();
    }

    private List<Store.Bundle> askDirector() {
        return Stream.of(Kind.values())
                .filter(kind -> routes.database(kind) == null)
                .flatMap(kind -> requireNonNull(api).all(kind).stream())
                .<Store.Bundle>map(LoneSave::of)
                .toList();
    }

    private List<Store.Bundle> readFollowed() {
        List<Key> keys;
        synchronized (followed) {
            keys = List.copyOf(followed);
        }
        return reader.read(keys).stream().<Store.Bundle>map(LoneSave::of).toList();
    }

    private List<Store.Bundle> orLast(Object route, boolean up, Supplier<List<Store.Bundle>> listing) {
        try {
            return up ? remembered(route, listing.get()) : last.getOrDefault(route, List.of());
        } catch (Unreachable shownByItsLink) {
            return last.getOrDefault(route, List.of());
        }
    }

    private List<Store.Bundle> remembered(Object route, List<Store.Bundle> listed) {
        last.put(route, listed);
        return listed;
    }
}
