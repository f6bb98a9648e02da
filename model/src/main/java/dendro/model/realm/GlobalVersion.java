package dendro.model.realm;

import dendro.model.json.Json;

/** One published state of the realm's or the Director's global data. */
public record GlobalVersion(String id, String description, Json data) {}
