package options

import (
	"reflect"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/assets"
	"altair/game/world"
	"altair/net/rtc"
	"altair/ui/internal/canvas"
	"altair/ui/internal/home"
	"altair/ui/internal/input"
	"altair/ui/internal/menu/menutest"
)

func open(t *testing.T) *sheet {
	t.Helper()
	settings := home.DefaultSettings()
	settings.Lessons = []string{"move"}
	s := New(Window{
		Kit:      menutest.Kit(t),
		Settings: &settings, Change: func(change func(*home.Settings)) { change(&settings) },
		Network: Network{Services: func() rtc.Services { return settings.Services() }}, //nolint:gocritic // a method value would copy the settings
		Voice:   idleVoice(&settings),
		Player:  "A", Rename: func(name world.Name) { settings.Name = name.String() },
	}).(*sheet)
	s.Update(&input.State{})
	return s
}

func TestEachRowChangesItsOwnSetting(t *testing.T) {
	s := open(t)
	menutest.Press(s, input.Left, input.Down, input.Left, input.Down, input.Left, input.Down, input.Accept)
	for range 2 {
		menutest.Press(s, input.NextTab)
		for range s.tab().rows {
			menutest.Press(s, input.Left, input.Down)
		}
	}
	want := home.DefaultSettings()
	want.DamageNumbers, want.PickupCircles, want.HideCode, want.Lessons = false, true, true, nil
	want.Fullscreen, want.VSync, want.HUDSize, want.Shake, want.Flashes = true, false, 0.95, false, false
	want.OwnEffects, want.TeamEffects, want.Palette = 0.95, want.TeamEffects-0.05, assets.BlueYellow
	want.MasterVolume, want.MusicVolume, want.EffectsVolume = 0.95, 0.95, 0.95
	if !reflect.DeepEqual(*s.Settings, want) {
		t.Errorf("got %+v, want %+v", *s.Settings, want)
	}
	if menutest.Press(s, input.Accept) || menutest.Press(open(t), input.Back) {
		t.Error("Done or Back left the sheet open")
	}
}

func TestHUDSizeStopsAtItsBounds(t *testing.T) {
	s := open(t)
	menutest.Press(s, input.NextTab, input.Down, input.Down)
	for way, want := range map[input.Action]float64{input.Left: home.SmallestHUD, input.Right: home.LargestHUD} {
		for range 15 {
			menutest.Press(s, way)
		}
		if s.Settings.HUDSize != want {
			t.Errorf("got %v, want %v", s.Settings.HUDSize, want)
		}
	}
}

func TestOnlyAGoodNameIsTaken(t *testing.T) {
	s := open(t)
	if menutest.Press(s, input.Up, input.Erase); s.Settings.Name != "" || s.explanation().ink != canvas.Bad {
		t.Errorf("no name gave %q and %q", s.Settings.Name, s.explanation().text)
	}
	if s.Update(&input.State{Text: []rune("Zoë")}); s.Settings.Name != "Zoë" {
		t.Errorf("got %q", s.Settings.Name)
	}
}

func TestRebindingSwapsRefusesCancelsAndResets(t *testing.T) {
	s, defaults := open(t), input.DefaultBindings()
	menutest.Press(s, input.PreviousTab, input.PreviousTab)
	for _, refused := range []ebiten.Key{ebiten.KeyEscape, ebiten.KeyEnter} {
		if !menutest.Press(s, input.Accept, input.Back, input.NextTab) || s.waiting == nil {
			t.Fatal("a key acted while the sheet waited for one")
		}
		if s.rebind(input.Key(refused)); s.Settings.Bindings != defaults || s.waiting != nil {
			t.Errorf("%v was bound", refused)
		}
	}
	menutest.Press(s, input.Accept)
	s.rebind(defaults[input.Down].Key)
	if s.Settings.Bindings[input.Down].Key != defaults[input.Up].Key || !strings.Contains(s.explanation().text, "Move down") {
		t.Errorf("the swap was told as %q", s.explanation().text)
	}
	if menutest.Press(s, input.Up, input.Up, input.Accept); s.Settings.Bindings != defaults {
		t.Error("the controls were not reset")
	}
}

func TestEveryRowAndItsLineFit(t *testing.T) {
	s := open(t)
	for range tabs {
		for i, r := range s.tab().rows {
			if box := s.places[i]; !box.In(s.Page()) || box.Overlaps(s.notice) || box.Dy() < 15 {
				t.Errorf("%s: row %d is at %v", s.tab().label, i, box)
			}
			if s.Canvas.Measure(canvas.Body, r.about) > s.about.Dx() {
				t.Errorf("%q is cut off", r.about)
			}
		}
		menutest.Press(s, input.NextTab)
	}
}
