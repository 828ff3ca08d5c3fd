package gametype

import (
	"errors"
	"slices"
	"testing"

	"altair/data"
	"altair/data/msg"
	"altair/game/profile"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/lobbyoption"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/save"
)

// fakeLobby stands in for the session and the home folder.
type fakeLobby struct {
	*screen
	guest   bool
	stored  []save.GameType
	diskErr error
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
	return newFakeLobbyIn(menutest.NewScaledContext(t), modeByKey(t, key))
}

func newFakeLobbyIn(ctx *menu.Context, mode data.ModeID) *fakeLobby {
	l := &fakeLobby{}
	l.screen = New(ctx, Config{
		Lobby: &lobbyoption.Lobby{Rules: data.BuiltIn(), Settings: world.DefaultSettings(data.BuiltIn(), mode), Players: 1},
		Store: l, OnPickMap: func(data.MapID) {}, SetSettings: func(s world.Settings) { l.Settings = s }, IsLeader: func() bool { return !l.guest },
	}).(*screen)
	l.Update(&input.State{})
	return l
}

func (l *fakeLobby) press(actions ...action.Action) {
	for _, act := range actions {
		menutest.Press(l, act)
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
			if got := switchMode(rules, before, to); got != want || got.Check(rules) != nil {
				t.Errorf("%s after %s gave %+v", rules.Modes[to].Key, rules.Modes[from].Key, got)
			}
		}
	}
}

func TestATypeWithTooFewSeatsShowsAnError(t *testing.T) {
	l := newFakeLobby(t, "slayer")
	before := l.Settings
	rules := *l.Rules
	rules.Modes = slices.Clone(rules.Modes)
	rules.Modes[modeByKey(t, "crystal")].MaxPlayers = 4 // as a mod may
	l.Rules, l.Players = &rules, 5
	if l.press(action.Up, action.Accept); l.Settings != before || l.banner.Text != i18n.T("gametype.too_many", 4, l.Rules.Modes[modeByKey(t, "crystal")].Name, 5) {
		t.Errorf("it said %q, and left %+v", l.banner.Text, l.Settings)
	}
}

func TestChangedMatchRulesEarnNoCoinsUntilReset(t *testing.T) {
	l := newFakeLobby(t, "arena")
	if l.press(action.PreviousTab, action.Right); NoCoinsReason(l.Rules, false, &l.Settings) != "gametype.no_coins_changed" {
		t.Errorf("the match rules %+v would pay", l.Settings.MatchRules)
	}
	if l.press(action.Up, action.Up, action.Accept); NoCoinsReason(l.Rules, false, &l.Settings) != "" {
		t.Errorf("Reset left %+v", l.Settings.MatchRules)
	}
}

func TestEditedRulesShowPaysNoCoins(t *testing.T) {
	l := newFakeLobby(t, "survival")
	for edited, want := range map[bool]msg.ID{false: "gametype.pays", true: "gametype.pays_nothing"} {
		l.Edited = edited
		if l.Update(&input.State{}); l.form.Help() != i18n.T(want) {
			t.Errorf("edited is %t, and the list says %q", edited, l.form.Help())
		}
	}
}

func TestAGuestChangesNothing(t *testing.T) {
	l := newFakeLobby(t, "slayer")
	before := l.Settings
	l.guest = true
	l.press(action.Down, action.Accept, action.NextTab, action.Accept, action.Down, action.Accept, action.NextTab, action.Right)
	if l.Settings != before {
		t.Errorf("the settings became %+v", l.Settings)
	}
}

func TestATypeIsSavedPickedAndDeleted(t *testing.T) {
	l := newFakeLobby(t, "slayer")
	l.press(action.PreviousTab, action.Right, action.Up, action.Accept)
	changed := l.Settings.MatchRules
	l.Update(&input.State{Text: []rune("Friday")})
	l.diskErr = errors.New("the disk is full")
	if l.press(action.Accept); l.nameDialog == nil || l.banner.Text != l.diskErr.Error() {
		t.Fatalf("a failed save said %q", l.banner.Text)
	}
	l.diskErr = nil
	if l.press(action.Accept); len(l.stored) != 1 || l.stored[0].Base != "slayer" || l.Settings.Title.String() != "Friday" {
		t.Fatalf("it saved %+v", l.stored)
	}
	l.press(action.NextTab, action.Accept)
	l.press(append(slices.Repeat([]action.Action{action.Down}, len(l.Rules.Modes)), action.Accept)...)
	if l.Settings.MatchRules != changed || l.Settings.Title.String() != "Friday" || l.Mode().Key != "slayer" {
		t.Fatalf("picking it gave %+v", l.Settings)
	}
	if l.press(action.Down, action.Down, action.Down, action.Down, action.Accept); len(l.stored) != 1 {
		t.Fatal("one press deleted it")
	}
	if l.press(action.Accept); len(l.stored) != 0 || l.Settings.Title != (world.Name{}) {
		t.Errorf("two presses left %+v", l.stored)
	}
}

func TestEveryTypeHasAnIconAndItsTextFits(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		for _, mode := range SortedModes(data.BuiltIn()) {
			l := newFakeLobbyIn(ctx, mode)
			if ctx.Canvas.SpriteSize("icon/"+l.Mode().Look).X == 0 {
				t.Errorf("%s has no icon", l.Mode().Key)
			}
			check := func(actions ...action.Action) {
				t.Helper()
				menutest.Press(l, actions...)
				l.Update(&input.State{})
				menutest.CheckText(t, ctx.Canvas, l.Draw, "Friday", "Enter Esc Backspace")
			}
			l.Start = func() error { return nil }
			check()
			check(action.NextTab)
			check(action.NextTab)
			for range l.Options(lobbyoption.InMatchRules) {
				check(action.Right)
				menutest.Press(l, action.Down)
			}
			for range 5 { // the buttons
				check(action.Down)
			}
			l.openNameDialog()
			check()
			l.nameDialog = nil
			l.saveAs("Friday")
			check(action.NextTab)
			l.guest = true
			check(action.Accept)
		}
	})
}

func TestALockedStageIsRefusedAndAChosenOneSurvivesAChangeToHorde(t *testing.T) {
	l := newFakeLobby(t, "survival")
	stages := l.Rules.Stages()
	l.StageLocks = map[data.MapID]profile.UnlockGoal{stages[2]: {}}
	pickType := func(key string) { l.selectType(l.typeRows()[slices.Index(SortedModes(l.Rules), modeByKey(t, key))]) }
	menutest.Press(l, action.NextTab, action.Down, action.Accept, action.Down, action.Accept)
	if pickType("horde"); l.Settings.Map != stages[1] {
		t.Errorf("Horde is on map %d", l.Settings.Map)
	}
	l.Settings.StartAt = 1
	if menutest.Press(l, action.Accept); l.Settings.Map != stages[2] {
		t.Errorf("practice is on map %d", l.Settings.Map)
	}
	if pickType("survival"); l.Settings.Map != stages[0] {
		t.Errorf("the end of practice left map %d", l.Settings.Map)
	}
}

func TestAGuestSavesTheHostsGameTypeAndChangesNothing(t *testing.T) {
	l := newFakeLobby(t, "slayer")
	l.guest, l.Settings.Title, l.Settings.Modifiers.OneHitKills = true, world.Name{'S', 'n', 'a', 'p'}, true
	before := l.Settings
	l.form.Focus = 0
	l.Update(&input.State{})
	menutest.Press(l.screen, action.Up, action.Accept, action.Accept) // Save as is last, and offers the host's name
	if len(l.stored) != 1 || l.stored[0] != (save.GameType{Name: before.Title, Base: "slayer", MatchRules: before.MatchRules}) {
		t.Errorf("stored %+v", l.stored)
	}
	if l.Settings != before || l.banner.Text != i18n.T("gametype.saved_by_guest", "Snap") {
		t.Errorf("the lobby has %+v, and the banner says %q", l.Settings, l.banner.Text)
	}
}
