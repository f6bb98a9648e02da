package dendro.model.store.realm;

import static java.util.Objects.requireNonNull;

import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.LoneSave;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.store.sql.RealmDatabase;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The part of a realm that the window lists: the first pages, and the saves that were looked up. */
final class Browse {
    private static final int MOST_FOLLOWED = 500;

    private final Routes routes;
    private final Reader reader;
    private final @Nullable DirectorReads api;
    private final Set<Key> followed = new LinkedHashSet<>();

    /** The first that lists a save is the one to read it. */
    private final List<LastListing> stored = new ArrayList<>();

    private final Map<Sidecar, LastListing> zones = new LinkedHashMap<>();
    private final Recent<List<Store.Bundle>> told = new Recent<>(this::askDirector);
    private final Recent<List<Store.Bundle>> lookedUp = new Recent<>(this::readFollowed);

    Browse(Routes routes, Reader reader, @Nullable DirectorReads api) {
        this.routes = routes;
        this.reader = reader;
        this.api = api;
        routes.databases().forEach(database -> stored.add(new LastListing(() -> true, () -> firstRows(database))));
        stored.add(new LastListing(routes::canAskWhoPlays, told::get));
        stored.add(new LastListing(this::canLookUp, lookedUp::get));
        routes.sidecars().forEach(sidecar -> zones.put(sidecar, new LastListing(sidecar::isUp, () -> zone(sidecar))));
    }

    List<Store.Bundle> list() {
        Map<Key, Store.Bundle> bundles = new LinkedHashMap<>();
        stored.forEach(listing -> listing.get().forEach(bundle -> bundles.putIfAbsent(bundle.key(), bundle)));
        Map<Key, Save> live = new TreeMap<>();
        zones.forEach((sidecar, listing) -> {
            if (sidecar.isUp() || routes.database(Kind.ITEM) == null) {
                listing.get()
                        .forEach(bundle ->
                                live.putIfAbsent(bundle.key(), bundle.read().get(0)));
            }
        });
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

    private List<Store.Bundle> firstRows(RealmDatabase database) {
        return database.list().stream()
                .filter(bundle -> routes.database(bundle.key().kind()) == database)
                .toList();
    }

    private static List<Store.Bundle> zone(Sidecar sidecar) {
        return sidecar.zone().all().stream().<Store.Bundle>map(LoneSave::of).toList();
    }

    private boolean canLookUp() {
        Director director = routes.director();
        return director == null || director.isUp() || routes.database(Kind.CHARACTER) != null;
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
}
