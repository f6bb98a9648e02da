package dendro.model.realm;

/** Where the Director says that a player is playing. What it leaves out is empty. */
public record Presence(String realm, String proxy, String zone, String shard, String characterId) {
    /** As in "zone town, shard Alpha of proxy1". */
    @Override
    public String toString() {
        return "zone " + zone + (shard.isEmpty() ? "" : ", shard " + shard) + " of " + proxy;
    }
}
