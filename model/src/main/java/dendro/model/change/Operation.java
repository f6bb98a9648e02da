package dendro.model.change;

import dendro.model.Internal;
import dendro.model.check.Checker;
import dendro.model.json.Document;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.save.Save;
import java.util.Set;

/** An edit that is done again on the save as it is at the push, instead of being merged with it. */
@Internal
public interface Operation {
    /**
     * @param counted as {@link Intent#counted}
     * @param operation the same operation, with its indices as they are in the fresh save
     */
    record Done(Document after, Set<JsonPath> counted, Operation operation) {}

    /**
     * @param old the save that it was done to before, which gives its indices their meaning
     * @throws DendroException if it can't be done to the fresh save
     */
    Done replay(Save old, Save fresh, Checker checker);

    /** Whether doing it twice is the same as doing it once. */
    boolean isRepeatable();

    /** Whether it checks the version of its field by itself. Otherwise it is meant only for the version that it met. */
    boolean checksVersion();

    /** Whether it migrates an outdated field first. */
    boolean migrates();

    /** The label that a save gets only once; empty if there is none. */
    String once();

    JsonObject toJson();
}
