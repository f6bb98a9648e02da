package dendro.views.shell;

public final class DendroWindow {
    private DendroWindow() {}

    public static void launch(Launch launch) {}
}
