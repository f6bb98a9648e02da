package dendro.model.store.realm;

import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.realm.Link;
import dendro.model.realm.Login;
import dendro.model.realm.PasswordNeeded;
import dendro.model.realm.Passwords;
import dendro.model.realm.RealmNeeded;
import dendro.model.realm.ServerAddress;
import dendro.model.store.wire.Channel;
import dendro.model.store.wire.Events;
import dendro.model.store.wire.KeptChannel;
import dendro.model.store.wire.Refusal;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A login at the Director and at one of its realms. Either logs in again by itself after a lost connection. */
final class Director implements AutoCloseable {
    /** Redwood allows a user 10 logins in 5 minutes. With the usual patience this is a minute between attempts. */
    private static final int PATIENCES_AFTER_REFUSAL = 6;

    /** Redwood's own words for these are unknown. Any other refusal is taken for a wrong password, and not tried again. */
    private static final Pattern FOR_NOW = Pattern.compile(
            "(?i)too (many|often|frequent|fast)|rate.?limit|throttl|try again (later|in)|\\b429\\b|maintenance|unavailable|provider");

    private final ServerAddress address;
    private final String wantedRealm;
    private final Passwords passwords;
    private final Duration patience;
    private final Consumer<String> warnings;
    private final KeptChannel director;
    private final KeptChannel realm;
    private volatile String playerId = "";
    private volatile String token = "";
    private volatile String realmId = "";
    private volatile String realmName = "";
    private volatile List<String> realmNames = List.of();

    /** @param wantedRealm empty for the only one */
    Director(
            ServerAddress address,
            String wantedRealm,
            Passwords passwords,
            Duration patience,
            Consumer<String> warnings) {
        this.address = address;
        this.wantedRealm = wantedRealm;
        this.passwords = passwords;
        this.patience = patience;
        this.warnings = warnings;
        director = new KeptChannel(this::logIn, patience.multipliedBy(PATIENCES_AFTER_REFUSAL));
        realm = new KeptChannel(this::enterRealm, patience.dividedBy(2));
    }

    Channel director() {
        return director.get();
    }

    Channel realm() {
        return realm.get();
    }

    /** The player who is logged in. */
    String playerId() {
        if (playerId.isEmpty()) {
            director();
        }
        return playerId;
    }

    /** A request that names the player who is logged in. Some events call that {@code id}, and some {@code playerId}. */
    JsonObject.Builder as(String member) {
        return JsonObject.builder().add(member, playerId());
    }

    /** The same text however the Director and the realm were named. */
    String identity() {
        return "ws://" + address.url().place() + "/" + realmId;
    }

    /** The realms that the Director listed last. */
    List<String> realmNames() {
        return realmNames;
    }

    boolean isLoggedIn() {
        return director.isUp();
    }

    boolean isInRealm() {
        return realm.isUp();
    }

    /** Whether the Director has said which realm this is, which it does even if the realm then refuses. */
    boolean knowsRealm() {
        return !realmId.isEmpty();
    }

    /** Whether the last attempt to log in failed. */
    boolean isAway() {
        return director.hasFailed();
    }

    List<Link> links() {
        return List.of(
                new Link("Director", director.isUp(), director.isUp() ? address.toString() : director.trouble()),
                new Link("Realm", realm.isUp(), realm.isUp() ? realmName : realm.trouble()));
    }

    void keepUp() {
        director.keepUp();
        realm.keepUp();
    }

    /** The objects in an array of an answer. */
    static List<JsonObject> objects(JsonObject answer, String member) {
        return answer.get(member) instanceof JsonArray array
                ? array.elements().stream()
                        .filter(JsonObject.class::isInstance)
                        .map(JsonObject.class::cast)
                        .toList()
                : List.of();
    }

    /** A string or a number of an answer, as text; empty if it is neither. */
    static String text(JsonObject answer, String member) {
        return answer.get(member) instanceof JsonNumber number
                ? number.text()
                : requireNonNullElse(answer.string(member), "");
    }

    /** The answer; or an empty one if the refusal only says that there is no such thing, in words that are assumed. */
    static JsonObject unlessMissing(Supplier<JsonObject> request) {
        try {
            return request.get();
        } catch (Refusal refusal) {
            if (refusal.saysMissing()) {
                return JsonObject.EMPTY;
            }
            throw refusal;
        }
    }

    private Channel logIn() {
        return opened("The Director", address, channel -> {
            JsonObject answer = byToken(channel);
            if (answer == null) {
                answer = passwords.loggingIn(() -> byPassword(channel));
            }
            if (text(answer, "playerId").isEmpty()) {
                throw new DendroException(
                        address.endpoint() + " answered the login without a player. Is it the Director?");
            }
            playerId = text(answer, "playerId");
            token = text(answer, "token");
        });
    }

    /** Null if there is no token, or the Director no longer knows it, as after a restart. */
    private @Nullable JsonObject byToken(Channel channel) {
        try {
            return token.isEmpty() ? null : channel.ask(Events.LOGIN, login(playerId, token));
        } catch (Refusal refusal) {
            if (FOR_NOW.matcher(refusal.reason()).find()) {
                throw refusal;
            }
            return null;
        }
    }

    private JsonObject byPassword(Channel channel) {
        String password = passwords.find(Login.of(address));
        if (password == null) {
            throw new PasswordNeeded(Login.of(address), null);
        }
        try {
            return channel.ask(Events.LOGIN, login(address.url().user(), password));
        } catch (Refusal refusal) {
            if (FOR_NOW.matcher(refusal.reason()).find()) {
                throw refusal;
            }
            throw new PasswordNeeded(Login.of(address), refusal.reason());
        }
    }

    /** A game may have switched password logins off for its players. */
    private static JsonObject login(String username, String secret) {
        return JsonObject.builder()
                .add("username", username)
                .add("secret", secret)
                .add("provider", "local")
                .add("bypassProviderCheck", true)
                .build();
    }

    private Channel enterRealm() {
        JsonObject chosen =
                choose(objects(director().ask(Events.REALMS, as("playerId").build()), "realms"));
        realmId = text(chosen, "id");
        String uri = text(chosen, "uri");
        ServerAddress frontend = ServerAddress.parse(uri.contains("://") ? uri : "ws://" + uri);
        if (frontend.isExposed()) {
            warnings.accept(
                    "The realm's login token and saves go to " + frontend.url().host() + " unencrypted.");
        }
        JsonObject ticket = director()
                .ask(
                        Events.REALM_TOKEN,
                        as("playerId").add("realmId", text(chosen, "id")).build());
        return opened("The Realm", frontend, channel -> {
            channel.ask(
                    Events.ENTER_REALM,
                    as("playerId").add("token", text(ticket, "token")).build());
            realmName = text(chosen, "name");
        });
    }

    private JsonObject choose(List<JsonObject> realms) {
        realmNames = realms.stream().map(each -> text(each, "name")).toList();
        // Once a realm was entered, a new login never leads to another.
        String wanted = realmId.isEmpty() ? wantedRealm : realmId;
        List<JsonObject> fitting = realms.stream()
                .filter(each -> wanted.isEmpty()
                        || wanted.equals(text(each, "id"))
                        || wanted.equalsIgnoreCase(text(each, "name")))
                .toList();
        if (fitting.size() == 1) {
            return fitting.get(0);
        }
        throw new RealmNeeded(wanted, realmNames);
    }

    private Channel opened(String name, ServerAddress server, Consumer<Channel> greeting) {
        Channel channel = Channel.open(name, server, patience, (event, payload) -> {});
        try {
            greeting.accept(channel);
            return channel;
        } catch (RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    @Override
    public void close() {
        realm.close();
        director.close();
    }
}
