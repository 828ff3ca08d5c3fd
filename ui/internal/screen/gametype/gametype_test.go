package gametype

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/save"
)

// fakeLobby stands in for the session and the home folder.
type fakeLobby struct {
	*screen
	settings    world.Settings
	guest       bool
	playerCount int32
	stored      []save.GameType
	diskErr     error
}

func (l *fakeLobby) GameTypes() ([]save.GameType, error) { return l.stored, nil }

func (l *fakeLobby) SaveGameTypes(types []save.GameType) error {
	if l.diskErr == nil {
		l.stored = types
	}
	return l.diskErr
}

func modeByKey(t *testing.T, key string) data.ModeID {
	t.Helper()
	id, err := data.BuiltIn().FindMode(key)
	if err != nil {
		t.Fatal(err)
	}
	return id
}

func newFakeLobby(t *testing.T, key string) *fakeLobby {
	t.Helper()
	l := &fakeLobby{settings: world.DefaultSettings(data.BuiltIn(), modeByKey(t, key)), playerCount: 1}
	l.screen = New(menutest.NewScaledContext(t), Config{
		Rules: data.BuiltIn(), Settings: &l.settings, SetSettings: func(s world.Settings) { l.settings = s }, Store: l,
		IsLeader: func() bool { return !l.guest }, PlayerCount: func() int32 { return l.playerCount },
	}).(*screen)
	return l
}

func (l *fakeLobby) press(actions ...input.Action) {
	for _, action := range actions {
		menutest.Press(l, action)
		l.Update(&input.State{})
	}
	l.Draw()
}

func TestSwitchingTypeKeepsLobbySettings(t *testing.T) {
	rules := data.BuiltIn()
	for _, from := range SortedModes(rules) {
		for _, to := range SortedModes(rules) {
			before, want := world.DefaultSettings(rules, from), world.DefaultSettings(rules, to)
			for _, s := range []*world.Settings{&before, &want} {
				s.Visibility, s.Bots, s.Seed, s.Tier, s.AutoStartPlayers = world.Private, true, 7, 1, 2
			}
			before.DoubleTime, want.DoubleTime = true, rules.Modes[to].Goal == data.Survive
			if got, err := switchMode(rules, before, to, 2); err != nil || got != want || got.Check(rules) != nil {
				t.Errorf("%s after %s gave %+v, %v", rules.Modes[to].Key, rules.Modes[from].Key, got, err)
			}
		}
	}
}

func TestATypeWithTooFewSeatsShowsAnError(t *testing.T) {
	l := newFakeLobby(t, "slayer")
	before := l.settings
	l.playerCount = 5
	if l.press(input.Up, input.Accept); l.settings != before || l.banner.Text != "Crystal is for at most 4 players, and 5 are here." {
		t.Errorf("it said %q, and left %+v", l.banner.Text, l.settings)
	}
}

func TestEveryOptionCyclesThroughValidValues(t *testing.T) {
	rules := data.BuiltIn()
	for _, id := range SortedModes(rules) {
		mode := &rules.Modes[id]
		for _, opt := range applicableOptions(mode, &mode.MatchRules) {
			s, turns := world.DefaultSettings(rules, id), 0
			for ; turns == 0 || s.MatchRules != mode.MatchRules && turns < 20; turns++ {
				if opt.stepValue(&s.MatchRules, mode, 1); s.Check(rules) != nil || hasRespawnDelay(mode, &s.MatchRules) && s.Respawn.Delay == 0 {
					t.Errorf("%s in %s led to %+v", opt.label, mode.Key, s.MatchRules)
				}
			}
			if turns < 2 || s.MatchRules != mode.MatchRules {
				t.Errorf("%s in %s ends at %+v after %d turns", opt.label, mode.Key, s.MatchRules, turns)
			}
		}
	}
}

func TestChangedMatchRulesEarnNoCoinsUntilReset(t *testing.T) {
	l := newFakeLobby(t, "arena")
	if l.press(input.PreviousTab, input.Right); !strings.Contains(NoCoinsReason(l.Rules, false, l.Settings), "terms are changed") {
		t.Errorf("the terms %+v would pay", l.settings.MatchRules)
	}
	if l.press(input.Up, input.Up, input.Accept); NoCoinsReason(l.Rules, false, l.Settings) != "" {
		t.Errorf("Reset left %+v", l.settings.MatchRules)
	}
}

func TestEditedRulesShowPaysNoCoins(t *testing.T) {
	l := newFakeLobby(t, "survival")
	for edited, want := range map[bool]string{false: "Pays coins.", true: "Pays no coins."} {
		l.Edited = edited
		if l.Update(&input.State{}); l.description != want {
			t.Errorf("edited is %t, and the list says %q", edited, l.description)
		}
	}
}

func TestAGuestChangesNothing(t *testing.T) {
	l := newFakeLobby(t, "slayer")
	before := l.settings
	l.guest = true
	l.press(input.Down, input.Accept, input.NextTab, input.Accept, input.Down, input.Accept, input.NextTab, input.Right)
	if l.settings != before {
		t.Errorf("the settings became %+v", l.settings)
	}
}

func TestATypeIsSavedPickedAndDeleted(t *testing.T) {
	l := newFakeLobby(t, "slayer")
	l.press(input.PreviousTab, input.Right, input.Up, input.Accept)
	changed := l.settings.MatchRules
	l.Update(&input.State{Text: []rune("Friday")})
	l.diskErr = errors.New("the disk is full")
	if l.press(input.Accept); l.nameDialog == nil || l.banner.Text != "The disk is full." {
		t.Fatalf("a failed save said %q", l.banner.Text)
	}
	l.diskErr = nil
	if l.press(input.Accept); len(l.stored) != 1 || l.stored[0].Base != "slayer" || l.settings.Title.String() != "Friday" {
		t.Fatalf("it saved %+v", l.stored)
	}
	l.press(input.NextTab, input.Accept)
	l.press(append(slices.Repeat([]input.Action{input.Down}, len(l.Rules.Modes)), input.Accept)...)
	if l.settings.MatchRules != changed || DisplayName(l.Rules, l.Settings) != "Friday" || l.mode().Key != "slayer" {
		t.Fatalf("picking it gave %+v", l.settings)
	}
	if l.press(input.Down, input.Down, input.Down, input.Down, input.Accept); len(l.stored) != 1 {
		t.Fatal("one press deleted it")
	}
	if l.press(input.Accept); len(l.stored) != 0 || DisplayName(l.Rules, l.Settings) != "Slayer" {
		t.Errorf("two presses left %+v", l.stored)
	}
}

func TestEveryTypeHasAnIconAndItsTextFits(t *testing.T) {
	l := newFakeLobby(t, "survival")
	c, room := l.Canvas, l.layout().note.Dx()
	for i := range l.Rules.Modes {
		if mode := &l.Rules.Modes[i]; c.SpriteSize("icon/"+mode.Look).X == 0 || c.TextWidth(canvas.Body, mode.Description) > room-50 {
			t.Errorf("%s lacks an icon, or has too long a description", mode.Key)
		}
	}
	for _, opt := range allOptions {
		if c.TextWidth(canvas.Body, opt.description) > room {
			t.Errorf("%q is too wide", opt.description)
		}
	}
}
