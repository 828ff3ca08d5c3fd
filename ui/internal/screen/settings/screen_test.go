package settings

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"altair/assets"
	"altair/data/msg"
	"altair/game/world"
	"altair/net/serverlist"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/config"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/widget"
)

func newTestScreen(t *testing.T) *screen {
	t.Helper()
	return newTestScreenIn(menutest.NewContext(t))
}

func newTestScreenIn(ctx *menu.Context) *screen {
	settings := config.Defaults()
	settings.SeenHints = []string{"move"}
	s := New(Config{
		Context: ctx, HeroLook: "knight",
		SaveNotice: func() msg.Message { return msg.Message{} }, NoSoundDevice: func() bool { return false },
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
	for range 5 {
		menutest.Press(s, action.Left, action.Down)
	}
	menutest.Press(s, action.Accept)
	for range 2 {
		menutest.Press(s, action.NextTab)
		for range s.activeTab().rows {
			menutest.Press(s, action.Left, action.Down)
		}
	}
	want := config.Defaults()
	want.Aim, want.FriendLobbies = config.AimByMovement, false
	want.DamageNumbers, want.PickupCircles, want.HideCode, want.SeenHints = false, true, true, nil
	want.Fullscreen, want.VSync, want.HUDSize, want.Shake, want.Flashes = true, false, 0.95, false, false
	want.OwnEffects, want.TeamEffects, want.Palette = 0.95, want.TeamEffects-0.05, assets.BlueYellow
	want.MasterVolume, want.MusicVolume, want.EffectsVolume = 0.95, 0.95, 0.95
	if !reflect.DeepEqual(*s.Settings, want) {
		t.Errorf("got %+v, want %+v", *s.Settings, want)
	}
	if menutest.Press(s, action.Accept) || menutest.Press(newTestScreen(t), action.Back) {
		t.Error("Done or Back left the screen open")
	}
}

func TestHUDSizeStopsAtItsBounds(t *testing.T) {
	s := newTestScreen(t)
	menutest.Press(s, action.NextTab, action.Down, action.Down)
	for way, want := range map[action.Action]float64{action.Left: 0.75, action.Right: 1.25} {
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
	if menutest.Press(s, action.Up, action.Erase); s.Settings.Name != "" || s.currentStatus().color != canvas.Bad {
		t.Errorf("no name gave %q and %q", s.Settings.Name, s.currentStatus().message)
	}
	if s.Update(&input.State{Text: []rune("Zoë")}); s.Settings.Name != "Zoë" {
		t.Errorf("got %q", s.Settings.Name)
	}
}

func TestRebindingSwapsRefusesCancelsAndResets(t *testing.T) {
	s, defaults := newTestScreen(t), action.DefaultBindings()
	menutest.Press(s, action.PreviousTab, action.PreviousTab)
	for _, refused := range []action.Control{"Escape", "Enter"} {
		if !menutest.Press(s, action.Accept, action.Back, action.NextTab) || s.rebinding == nil {
			t.Fatal("a key acted while the screen waited for one")
		}
		if s.rebind(refused); s.Settings.Bindings != defaults || s.rebinding != nil {
			t.Errorf("%v was bound", refused)
		}
	}
	menutest.Press(s, action.Accept)
	s.rebind(defaults[action.Down].Key)
	if s.Settings.Bindings[action.Down].Key != defaults[action.Up].Key || !errors.Is(s.currentStatus().message, msg.ID("action.move_down")) {
		t.Errorf("the swap was reported as %q", s.currentStatus().message)
	}
	if menutest.Press(s, action.Up, action.Up, action.Accept); s.Settings.Bindings != defaults {
		t.Error("the controls were not reset")
	}
}

func TestEveryTabFits(t *testing.T) {
	file := config.File(filepath.Join(t.TempDir(), config.FileName))
	mistakes := "turn = 7\n" + strings.Repeat(strings.Repeat("x", 99)+" = 1\n", 9) + "brokers = 7"
	if err := os.WriteFile(string(file), []byte(mistakes), 0o600); err != nil {
		t.Fatal(err)
	}
	saver := file.NewSaver(config.Defaults(), nil)
	defer saver.Close()
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		for _, notice := range []msg.Message{{}, saver.Notice()} {
			s := newTestScreenIn(ctx)
			s.SaveNotice, s.NoSoundDevice = func() msg.Message { return notice }, func() bool { return !notice.IsZero() }
			s.Settings.Bindings[action.BuildPanel].Key = "MouseMiddle"
			for s.tabs.Active = range tabs {
				for s.form.Focus = range len(s.activeTab().rows) + 1 {
					s.checkText(t)
				}
				for i, box := range s.rowRects {
					if !box.In(s.PageBounds()) || box.Overlaps(s.noticeRect) || box.Dy() < widget.ChoiceHeight {
						t.Errorf("%s: row %d is at %v", s.activeTab().label, i, box)
					}
				}
			}
		}
	})
}

func TestAGrowingTabDropsItsCaptionsAndThenScrolls(t *testing.T) {
	game := &tabs[config.GameTab]
	original := game.rows
	defer func() { game.rows = original }()
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		for _, extra := range []int{3, 20} {
			game.rows = slices.Concat(original, slices.Repeat(original[len(original)-1:], extra))
			s := newTestScreenIn(ctx)
			for focus := s.form.Focus; focus < len(game.rows); focus++ {
				s.checkText(t)
				if box := s.rowRects[focus]; s.form.Focus != focus || box.Empty() || box.Max.Y > s.noticeRect.Min.Y {
					t.Fatalf("%d extra rows: row %d is at %v, and the focus is on %d", extra, focus, box, s.form.Focus)
				}
				if got := s.currentStatus().text(); got != i18n.T(game.rows[focus].help) {
					t.Errorf("%d extra rows: the help for row %d is %q", extra, focus, got)
				}
				menutest.Press(s, action.Down)
			}
		}
	})
}

func TestEveryChoiceAndStatusFits(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		s := newTestScreenIn(ctx)
		for _, open := range []config.Tab{config.GameTab, config.DisplayTab, config.VoiceTab, config.ControlsTab, config.NetworkTab} {
			s.tabs.Active = int(open)
			s.Update(&input.State{})
			for focus := range s.activeTab().rows {
				for _, act := range []action.Action{action.Right, action.Right, action.Erase, action.Accept} {
					if s.form.Focus = focus; open == config.NetworkTab && focus == 0 || s.form.IsTyping() && act == action.Accept {
						continue // that would start the test, or open the keyboard
					}
					menutest.Press(s, act)
					if s.checkText(t); s.rebinding != nil {
						s.rebind([]action.Control{"Enter", "W"}[focus%2])
						s.checkText(t)
					}
				}
			}
		}
	})
}

// checkText checks the screen's text. Server addresses and the settings file's keys may stay untranslated.
func (s *screen) checkText(t *testing.T) {
	t.Helper()
	s.Update(&input.State{})
	menutest.CheckText(t, s.Canvas, s.Draw, fmt.Sprint(serverlist.BuiltIn()), "settings.toml turn USER PASSWORD HOST PORT")
}
