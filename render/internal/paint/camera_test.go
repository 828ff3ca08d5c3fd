package paint

import "testing"

var (
	most    = Vec{1280, 720}
	screens = []Vec{{1280, 720}, {1920, 1080}, {1366, 768}, {3440, 1440}, {600, 900}, {1, 1}}
)

func TestNoScreenShowsMoreThanTheView(t *testing.T) {
	for _, screen := range screens {
		spare := most.Sub(NewCamera(Vec{}, screen, most).Half.Mul(2))
		if tightest := min(spare.X, spare.Y); tightest < -1e-6 || tightest > 1e-6 {
			t.Errorf("%v leaves %v of the view unseen, and one side should fit exactly", screen, spare)
		}
	}
}

func TestToWorldUndoesToImageAtTheEdgeOfTheMap(t *testing.T) {
	for _, screen := range screens {
		camera, place := NewCamera(Vec{699000.3, -699000.7}, screen, most), Vec{699123.456, -698900.001}
		if back := camera.ToWorld(camera.ToImage(place)); back.Fixed() != place.Fixed() {
			t.Errorf("%v: %v came back as %v", screen, place, back)
		}
	}
}

func TestWhatIsFollowedStandsStill(t *testing.T) {
	for _, screen := range screens {
		for step := range 100 {
			hero := Vec{0.37, -0.61}.Mul(float64(step))
			if camera := NewCamera(hero, screen, most); camera.snap(hero) != whole(screen.Mul(0.5)) {
				t.Fatalf("%v: the hero at %v is drawn at %v", screen, hero, camera.snap(hero))
			}
		}
	}
}
