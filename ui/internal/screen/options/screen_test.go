package options

import (
	"reflect"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/assets"
	"altair/game/world"
	"altair/net/serverlist"
	"altair/ui/internal/binding"
	"altair/ui/internal/canvas"
	"altair/ui/internal/config"
	"altair/ui/internal/input"
	"altair/ui/internal/menu/menutest"
)

func newTestScreen(t *testing.T) *screen {
	t.Helper()
	settings := config.Defaults()
	settings.SeenHints = []string{"move"}
	s := New(Config{
		Context:  menutest.NewContext(t),
		Settings: &settings, ChangeSettings: func(change func(*config.Settings)) { change(&settings) },
		NetworkConfig: NetworkConfig{Services: func() serverlist.Services { return settings.Services() }}, //nolint:gocritic // a method value would copy the settings
		VoiceConfig:   idleVoice(&settings),
		PlayerName:    "A", Rename: func(name world.Name) { settings.Name = name.String() },
	}).(*screen)
	s.Update(&input.State{})
	return s
}

func TestEachRowChangesItsOwnSetting(t *testing.T) {
	s := newTestScreen(t)
	menutest.Press(s, input.Left, input.Down, input.Left, input.Down, input.Left, input.Down, input.Accept)
	for range 2 {
		menutest.Press(s, input.NextTab)
		for range s.activeTab().rows {
			menutest.Press(s, input.Left, input.Down)
		}
	}
	want := config.Defaults()
	want.DamageNumbers, want.PickupCircles, want.HideCode, want.SeenHints = false, true, true, nil
	want.Fullscreen, want.VSync, want.HUDSize, want.Shake, want.Flashes = true, false, 0.95, false, false
	want.OwnEffects, want.TeamEffects, want.Palette = 0.95, want.TeamEffects-0.05, assets.BlueYellow
	want.MasterVolume, want.MusicVolume, want.EffectsVolume = 0.95, 0.95, 0.95
	if !reflect.DeepEqual(*s.Settings, want) {
		t.Errorf("got %+v, want %+v", *s.Settings, want)
	}
	if menutest.Press(s, input.Accept) || menutest.Press(newTestScreen(t), input.Back) {
		t.Error("Done or Back left the sheet open")
	}
}

func TestHUDSizeStopsAtItsBounds(t *testing.T) {
	s := newTestScreen(t)
	menutest.Press(s, input.NextTab, input.Down, input.Down)
	for way, want := range map[input.Action]float64{input.Left: config.MinHUDSize, input.Right: config.MaxHUDSize} {
		for range 15 {
			menutest.Press(s, way)
		}
		if s.Settings.HUDSize != want {
			t.Errorf("got %v, want %v", s.Settings.HUDSize, want)
		}
	}
}

func TestOnlyAValidNameIsAccepted(t *testing.T) {
	s := newTestScreen(t)
	if menutest.Press(s, input.Up, input.Erase); s.Settings.Name != "" || s.currentStatus().ink != canvas.Bad {
		t.Errorf("no name gave %q and %q", s.Settings.Name, s.currentStatus().text)
	}
	if s.Update(&input.State{Text: []rune("Zoë")}); s.Settings.Name != "Zoë" {
		t.Errorf("got %q", s.Settings.Name)
	}
}

func TestRebindingSwapsRefusesCancelsAndResets(t *testing.T) {
	s, defaults := newTestScreen(t), input.DefaultBindings()
	menutest.Press(s, input.PreviousTab, input.PreviousTab)
	for _, refused := range []ebiten.Key{ebiten.KeyEscape, ebiten.KeyEnter} {
		if !menutest.Press(s, input.Accept, input.Back, input.NextTab) || s.rebinding == nil {
			t.Fatal("a key acted while the sheet waited for one")
		}
		if s.rebind(binding.Control(refused.String())); s.Settings.Bindings != defaults || s.rebinding != nil {
			t.Errorf("%v was bound", refused)
		}
	}
	menutest.Press(s, input.Accept)
	s.rebind(defaults[input.Down].Key)
	if s.Settings.Bindings[input.Down].Key != defaults[input.Up].Key || !strings.Contains(s.currentStatus().text, "Move down") {
		t.Errorf("the swap was told as %q", s.currentStatus().text)
	}
	if menutest.Press(s, input.Up, input.Up, input.Accept); s.Settings.Bindings != defaults {
		t.Error("the controls were not reset")
	}
}

func TestEveryRowAndItsDescriptionFit(t *testing.T) {
	s := newTestScreen(t)
	for range tabs {
		for i, r := range s.activeTab().rows {
			if box := s.rowRects[i]; !box.In(s.PageBounds()) || box.Overlaps(s.noticeRect) || box.Dy() < 15 {
				t.Errorf("%s: row %d is at %v", s.activeTab().label, i, box)
			}
			if s.Canvas.TextWidth(canvas.Body, r.description) > s.statusRect.Dx() {
				t.Errorf("%q is cut off", r.description)
			}
		}
		menutest.Press(s, input.NextTab)
	}
}
