package dendro.model.realm;

import dendro.model.Internal;
import dendro.model.Words;
import dendro.model.realm.PlayerStatus.Evidence;
import dendro.model.save.Servers;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Some players, with all that is known of whether they play. It never says that nobody plays unless that is known.
 *
 * @param hasRows whether the times of all characters' saves could be read
 */
@Internal
public record PlayerActivity(List<PlayerStatus> players, Servers servers, GameSaving saving, boolean hasRows) {
    /** A game at Redwood's default interval, 0.5 s, saves many times in this. */
    private static final Duration JUST_NOW = Duration.ofSeconds(15);

    /** @param played the game's recent saves of these players' characters, newest first */
    public static PlayerActivity of(
            List<Account> accounts, List<LastSave> played, Servers servers, GameSaving saving, boolean hasRows) {
        Map<String, LastSave> latest = new HashMap<>();
        played.forEach(save -> latest.putIfAbsent(save.playerId(), save));
        PlayerActivity rules = new PlayerActivity(List.of(), servers, saving, hasRows);
        List<PlayerStatus> players = new ArrayList<>();
        for (Account account : accounts) {
            LastSave save = servers.areStopped() ? null : latest.get(account.id());
            players.add(new PlayerStatus(account, rules.evidence(account, save), save));
        }
        return new PlayerActivity(players, servers, saving, hasRows);
    }

    /** Without those of whom there is no sign. */
    public PlayerActivity online() {
        return new PlayerActivity(
                players.stream().filter(PlayerStatus::seemsOnline).toList(), servers, saving, hasRows);
    }

    /** For the players who are {@link #online}: how many there are, and how that is known. */
    public String summary() {
        if (players.isEmpty() && servers.areStopped()) {
            return servers.detail() + ", so nobody is playing.";
        }
        String count = players.isEmpty()
                ? "Dendro sees no sign of a player, but someone may be playing"
                : Words.count(players.size(), "player") + (players.size() == 1 ? " seems" : " seem")
                        + " to be playing, and there may be more";
        return count + ". " + method() + ". " + servers.detail() + ".";
    }

    private String method() {
        if (saving.isOff()) {
            return "The game saves only at logout, so the saves don't show who is playing";
        }
        if (!hasRows) {
            return "The Director may report only the login's friends. Add the realm's database to see which characters were saved recently";
        }
        return "This is based on what the Director reports, if anything, and on the characters that were saved in the last "
                + saving.playTime().toSeconds() + " s"
                + (saving.isStated() ? "" : ", since the connection doesn't give the game's save interval");
    }

    private Evidence evidence(Account account, @Nullable LastSave save) {
        if (account.online()) {
            return Evidence.DIRECTOR;
        }
        if (servers.areStopped()) {
            return Evidence.SERVERS_STOPPED;
        }
        if (save == null) {
            return hasRows && !saving.isOff() ? Evidence.NOT_SAVED_LATELY : Evidence.NONE;
        }
        boolean fresh = saving.isStated() || save.time().isAfter(Instant.now().minus(JUST_NOW));
        return fresh && !saving.isOff() ? Evidence.JUST_SAVED : Evidence.SAVED_LATELY;
    }
}
