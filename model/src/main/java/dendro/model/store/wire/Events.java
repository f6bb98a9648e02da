package dendro.model.store.wire;

/** The names of Redwood's events. Dendro speaks no others. */
public final class Events {
    public static final String LOGIN = "player:login:username";
    public static final String REALMS = "realm:list";
    public static final String REALM_TOKEN = "realm:auth:player:connect:client-to-director";
    public static final String PLAYERS_BY_NAME = "director:players:search:name";
    public static final String PLAYER_BY_ID = "director:players:search:id";

    public static final String ENTER_REALM = "realm:auth:player:connect:client-to-realm";
    public static final String OWN_CHARACTERS = "realm:characters:list";
    public static final String CHARACTER = "realm:characters:get";
    public static final String CREATE_CHARACTER = "realm:characters:create";
    public static final String SET_CHARACTER = "realm:characters:set:client";
    public static final String ARCHIVE_CHARACTER = "realm:characters:archive";
    public static final String PROXIES = "realm:servers:list-proxies";

    /** These three follow {@code realm} or {@code director}. */
    public static final String GLOBAL_LATEST = ":global-data:get:latest";

    public static final String GLOBAL_HISTORY = ":global-data:get:history";
    public static final String GLOBAL_CREATE = ":global-data:create";

    public static final String LOAD_ZONE = "realm:servers:session:persistence:initial-load";
    public static final String UPDATE_ZONE = "realm:servers:session:persistence:update-zone";
    public static final String SYNC_BATCH = "realm:servers:session:sync:batch";
    public static final String SYNC_NEW = "realm:servers:session:sync:new";
    public static final String SYNC_STATE = "realm:servers:session:sync:state";
    public static final String SYNC_MOVEMENT = "realm:servers:session:sync:movement";
    public static final String SYNC_DATA = "realm:servers:session:sync:data";

    /** Only a game server sends these three. */
    public static final String GET_BLOB = "realm:blobs:get";

    public static final String PUT_BLOB = "realm:blobs:put";
    public static final String PLAYER_AUTH = "realm:servers:player-auth:game-server-to-sidecar";

    public static final String SAVE_CHARACTERS = "realm:characters:set:server";
    public static final String PLAYER_LEFT = "realm:servers:player-left:game-server-to-sidecar";

    private Events() {}
}
