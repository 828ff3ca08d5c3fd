package paint

import "testing"

var (
	maxView = Vec{1280, 720}
	screens = []Vec{{1280, 720}, {1920, 1080}, {1366, 768}, {3440, 1440}, {600, 900}, {1, 1}}
)

func TestHowMuchOfTheWorldEachScreenShows(t *testing.T) {
	for screen, want := range map[Vec]Vec{
		{960, 540}: {1280, 720}, {3840, 2160}: {1280, 720}, {1024, 768}: {960, 720}, {2560, 1080}: {1280, 540},
		{5120, 1440}: {1894, 533}, {1080, 1920}: {768, 1365}, {4000, 100}: {3200, 80},
	} {
		if shown := roundVec(NewCamera(Vec{}, screen, maxView).HalfSize.Mul(2)); shown != want {
			t.Errorf("%v shows %v, want %v", screen, shown, want)
		}
	}
}

func TestToWorldUndoesToImageAtTheEdgeOfTheMap(t *testing.T) {
	for _, screen := range screens {
		camera, place := NewCamera(Vec{699000.3, -699000.7}, screen, maxView), Vec{699123.456, -698900.001}
		if back := camera.ToWorld(camera.ToImage(place)); back.Fixed() != place.Fixed() {
			t.Errorf("%v: %v came back as %v", screen, place, back)
		}
	}
}

func TestFollowedPointDoesNotJitter(t *testing.T) {
	for _, screen := range screens {
		for step := range 100 {
			hero := Vec{0.37, -0.61}.Mul(float64(step))
			if camera := NewCamera(hero, screen, maxView); camera.toImageSnapped(hero) != roundVec(screen.Mul(0.5)) {
				t.Fatalf("%v: the hero at %v is drawn at %v", screen, hero, camera.toImageSnapped(hero))
			}
		}
	}
}
