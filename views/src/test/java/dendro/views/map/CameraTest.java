package dendro.views.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CameraTest {
    private final Camera camera = new Camera(100, 200, 0.5, 800, 600);

    @Test
    void xPointsUpTheScreenAndYToTheRight() {
        assertThat(List.of(camera.down(300), camera.across(400))).containsExactly(200.0, 500.0);
        assertThat(List.of(camera.worldX(200), camera.worldY(500))).containsExactly(300.0, 400.0);
    }

    @Test
    void whatIsUnderTheMouseStaysThereThroughAZoomOrAResizeAndFollowsAPan() {
        assertThat(List.of(camera.zoomed(4, 500, 200), camera.sized(700, 300)))
                .allSatisfy(after ->
                        assertThat(List.of(after.down(300), after.across(400))).containsExactly(200.0, 500.0));
        assertThat(List.of(
                        camera.panned(10, 20).down(300), camera.panned(10, 20).across(400)))
                .containsExactly(220.0, 510.0);
    }
}
