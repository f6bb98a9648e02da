package dendro.model.store.realm;

import dendro.model.realm.Link;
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
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The part of a realm that the window lists: the first pages, and the saves that were looked up. */
final class BrowsedSaves {
    private static final int MOST_FOLLOWED = 500;

    private final Routes routes;
    private final RouteReader reader;

    private final Set<Key> followed = new LinkedHashSet<>();

    /** The first that lists a save is the one to read it. */
    private final List<LastListing> stored = new ArrayList<>();

    private final Map<Sidecar, LastListing> zones = new LinkedHashMap<>();
    private final List<CachedAnswer<List<Store.Bundle>>> told = new ArrayList<>();
    private final CachedAnswer<List<Store.Bundle>> lookedUp = new CachedAnswer<>(this::readFollowed);

    BrowsedSaves(Routes routes, RouteReader reader, @Nullable DirectorReads api) {
        this.routes = routes;
        this.reader = reader;

        routes.databases().forEach(database -> stored.add(new LastListing(() -> true, () -> firstRows(database))));
        Director director = routes.director();
        if (director != null && api != null) {
            Stream.of(Kind.CHARACTER, Kind.WORLD)
                    .filter(kind -> routes.database(kind) == null)
                    .forEach(kind -> ask(director::isInRealm, () -> api.all(kind)));
            for (Key global : DirectorReads.GLOBALS) {
                ask(
                        global.id().equals("realm") ? director::isInRealm : director::isLoggedIn,
                        () -> api.read(List.of(global)));
            }
        }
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
        List<Store.Bundle> listed = new ArrayList<>(RouteReader.overlaid(List.copyOf(bundles.values()), live));
        listed.addAll(RouteReader.rest(live));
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

    /** A link for each request that a server turns down. It never waits. */
    List<Link> refusals() {
        return Stream.concat(stored.stream(), zones.values().stream())
                .map(LastListing::refusal)
                .filter(Objects::nonNull)
                .distinct()
                .map(refusal -> new Link("A request", false, refusal))
                .toList();
    }

    /** Says that something was written. */
    void forget() {
        told.forEach(CachedAnswer::forget);
        lookedUp.forget();
    }

    private List<Store.Bundle> firstRows(RealmDatabase database) {
        return database.list(routes::warn).stream()
                .filter(bundle -> routes.database(bundle.key().kind()) == database)
                .toList();
    }

    private static List<Store.Bundle> zone(Sidecar sidecar) {
        return sidecar.zone().all().stream().<Store.Bundle>map(LoneSave::of).toList();
    }

    private boolean canLookUp() {
        Director director = routes.director();
        return director == null || director.isInRealm() || routes.database(Kind.CHARACTER) != null;
    }

    /** Each question is listed by itself, so that one that is refused hides no other's answer. */
    private void ask(BooleanSupplier isUp, Supplier<List<Save>> question) {
        CachedAnswer<List<Store.Bundle>> answer = new CachedAnswer<>(
                () -> question.get().stream().<Store.Bundle>map(LoneSave::of).toList());
        told.add(answer);
        stored.add(new LastListing(isUp, answer::get));
    }

    private List<Store.Bundle> readFollowed() {
        List<Key> keys;
        synchronized (followed) {
            keys = List.copyOf(followed);
        }
        return reader.read(keys).stream().<Store.Bundle>map(LoneSave::of).toList();
    }
}
