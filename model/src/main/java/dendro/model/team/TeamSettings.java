package dendro.model.team;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.push.ApprovalRules;
import dendro.model.realm.Connection;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A change to a team's settings. What is null stays as it is, and an empty text unsets.
 *
 * @param retentionDays zero to keep history for good
 */
public record TeamSettings(
        @Nullable String name,
        @Nullable String environment,
        @Nullable String saveInterval,
        @Nullable ApprovalRules approval,
        @Nullable Integer retentionDays) {
    private static final int MOST_DAYS = 36_500;

    /** With the environment and the save interval that a connection states. */
    public static TeamSettings of(
            @Nullable String name,
            Connection stated,
            @Nullable ApprovalRules approval,
            @Nullable Integer retentionDays) {
        String environment = stated.get(Connection.Part.ENVIRONMENT);
        String interval = stated.get(Connection.Part.SAVE_INTERVAL);
        return new TeamSettings(
                name,
                environment.isEmpty() ? null : environment,
                interval.isEmpty() ? null : interval,
                approval,
                retentionDays);
    }

    /** @throws DendroException if a value isn't valid */
    void addTo(SetupScript script) {
        Map<String, String> columns = new LinkedHashMap<>();
        List<String> told = new ArrayList<>();
        if (name != null) {
            columns.put("name", checked(Connection.Part.NAME, name));
            told.add("name: " + name);
        }
        if (environment != null) {
            columns.put("environment", checked(Connection.Part.ENVIRONMENT, environment));
            told.add("environment: " + environment);
        }
        if (saveInterval != null) {
            columns.put("save_interval", checked(Connection.Part.SAVE_INTERVAL, saveInterval));
            told.add("save interval: " + saveInterval);
        }
        if (approval != null) {
            columns.put("approve_all", Boolean.toString(approval.always()));
            columns.put("approve_force", Boolean.toString(approval.forForce()));
            columns.put("approve_above", String.valueOf(approval.above()));
            told.add("approval: " + approval);
        }
        if (retentionDays != null) {
            if (retentionDays < 0 || retentionDays > MOST_DAYS) {
                throw new DendroException("The retention must be a number of days up to " + Words.number(MOST_DAYS)
                        + ", or 0 to keep history for good");
            }
            columns.put("retention", retentionDays == 0 ? "null" : "interval '" + retentionDays + " days'");
            told.add("retention: " + (retentionDays == 0 ? "for good" : Words.count(retentionDays, "day")));
        }
        if (!columns.isEmpty()) {
            script.add("UPDATE dendro.team SET "
                            + columns.entrySet().stream()
                                    .map(column -> column.getKey() + " = " + column.getValue())
                                    .collect(Collectors.joining(", ")))
                    .log("settings", String.join("; ", told));
        }
    }

    public boolean isEmpty() {
        return equals(new TeamSettings(null, null, null, null, null));
    }

    private static String checked(Connection.Part part, String text) {
        return SetupScript.literal(Connection.EMPTY.with(part, text).get(part));
    }
}
