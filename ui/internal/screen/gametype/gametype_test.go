package gametype

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/home"
	"altair/ui/internal/input"
	"altair/ui/internal/menu/menutest"
)

// lobby stands in for the session and the home folder.
type lobby struct {
	*sheet
	settings world.Settings
	guest    bool
	seated   int32
	shelved  []home.GameType
	diskErr  error
}

func (l *lobby) GameTypes() ([]home.GameType, error) { return l.shelved, nil }

func (l *lobby) SaveGameTypes(types []home.GameType) error {
	if l.diskErr == nil {
		l.shelved = types
	}
	return l.diskErr
}

func modeCalled(t *testing.T, key string) data.ModeID {
	t.Helper()
	id, err := data.BuiltIn().FindMode(key)
	if err != nil {
		t.Fatal(err)
	}
	return id
}

func open(t *testing.T, key string) *lobby {
	t.Helper()
	l := &lobby{settings: world.DefaultSettings(data.BuiltIn(), modeCalled(t, key)), seated: 1}
	l.sheet = New(menutest.UnevenKit(t), Table{
		Rules: data.BuiltIn(), Settings: &l.settings, Configure: func(s world.Settings) { l.settings = s }, Shelf: l,
		Leads: func() bool { return !l.guest }, Seated: func() int32 { return l.seated },
	}).(*sheet)
	return l
}

func (l *lobby) press(actions ...input.Action) {
	for _, action := range actions {
		menutest.Press(l, action)
		l.Update(&input.State{})
	}
	l.Draw()
}

func TestAnyTypeCanFollowAnyOtherAndTheLobbyKeepsItsOwn(t *testing.T) {
	rules := data.BuiltIn()
	for _, from := range Ranked(rules) {
		for _, to := range Ranked(rules) {
			before, want := world.DefaultSettings(rules, from), world.DefaultSettings(rules, to)
			for _, s := range []*world.Settings{&before, &want} {
				s.Visibility, s.Bots, s.Seed, s.Tier, s.StartWith = world.Private, true, 7, 1, 2
			}
			before.DoubleTime, want.DoubleTime = true, !rules.Modes[to].IsContest()
			if got, err := switched(rules, before, to, 2); err != nil || got != want || got.Check(rules) != nil {
				t.Errorf("%s after %s gave %+v, %v", rules.Modes[to].Key, rules.Modes[from].Key, got, err)
			}
		}
	}
}

func TestATypeWithTooFewSeatsIsRefusedInWords(t *testing.T) {
	l := open(t, "slayer")
	before := l.settings
	l.seated = 5
	if l.press(input.Up, input.Accept); l.settings != before || l.news.Text != "Crystal is for at most 4 players, and 5 are here." {
		t.Errorf("it said %q, and left %+v", l.news.Text, l.settings)
	}
}

func TestEveryTermGoesRoundThroughPlayableValuesAndBack(t *testing.T) {
	rules := data.BuiltIn()
	for _, id := range Ranked(rules) {
		mode := &rules.Modes[id]
		for _, line := range termsOf(mode, &mode.Terms) {
			s, turns := world.DefaultSettings(rules, id), 0
			for ; turns == 0 || s.Terms != mode.Terms && turns < 20; turns++ {
				if line.change(&s.Terms, mode, 1); s.Check(rules) != nil || waits(mode, &s.Terms) && s.Respawn.Delay == 0 {
					t.Errorf("%s in %s led to %+v", line.label, mode.Key, s.Terms)
				}
			}
			if turns < 2 || s.Terms != mode.Terms {
				t.Errorf("%s in %s ends at %+v after %d turns", line.label, mode.Key, s.Terms, turns)
			}
		}
	}
}

func TestChangedTermsEarnNothingUntilTheyAreReset(t *testing.T) {
	l := open(t, "arena")
	if l.press(input.PreviousTab, input.Right); !strings.Contains(WhyUnpaid(l.Rules, false, l.Settings), "terms are changed") {
		t.Errorf("the terms %+v would pay", l.settings.Terms)
	}
	if l.press(input.Up, input.Up, input.Accept); WhyUnpaid(l.Rules, false, l.Settings) != "" {
		t.Errorf("Reset left %+v", l.settings.Terms)
	}
}

func TestEditedRulesPromiseNoCoins(t *testing.T) {
	l := open(t, "survival")
	for edited, want := range map[bool]string{false: "Pays coins.", true: "Pays no coins."} {
		l.Edited = edited
		if l.Update(&input.State{}); l.about != want {
			t.Errorf("edited is %t, and the list says %q", edited, l.about)
		}
	}
}

func TestAGuestChangesNothing(t *testing.T) {
	l := open(t, "slayer")
	before := l.settings
	l.guest = true
	l.press(input.Down, input.Accept, input.NextTab, input.Accept, input.Down, input.Accept, input.NextTab, input.Right)
	if l.settings != before {
		t.Errorf("the settings became %+v", l.settings)
	}
}

func TestATypeIsSavedPickedAndDeleted(t *testing.T) {
	l := open(t, "slayer")
	l.press(input.PreviousTab, input.Right, input.Up, input.Accept)
	changed := l.settings.Terms
	l.Update(&input.State{Text: []rune("Friday")})
	l.diskErr = errors.New("the disk is full")
	if l.press(input.Accept); l.naming == nil || l.news.Text != "The disk is full." {
		t.Fatalf("a failed save said %q", l.news.Text)
	}
	l.diskErr = nil
	if l.press(input.Accept); len(l.shelved) != 1 || l.shelved[0].Base != "slayer" || l.settings.Title.String() != "Friday" {
		t.Fatalf("it saved %+v", l.shelved)
	}
	l.press(input.NextTab, input.Accept)
	l.press(append(slices.Repeat([]input.Action{input.Down}, len(l.Rules.Modes)), input.Accept)...)
	if l.settings.Terms != changed || Name(l.Rules, l.Settings) != "Friday" || l.mode().Key != "slayer" {
		t.Fatalf("picking it gave %+v", l.settings)
	}
	if l.press(input.Down, input.Down, input.Down, input.Down, input.Accept); len(l.shelved) != 1 {
		t.Fatal("one press deleted it")
	}
	if l.press(input.Accept); len(l.shelved) != 0 || Name(l.Rules, l.Settings) != "Slayer" {
		t.Errorf("two presses left %+v", l.shelved)
	}
}

func TestEveryTypeHasItsIconAndItsWordsFit(t *testing.T) {
	l := open(t, "survival")
	c, room := l.Canvas, l.layout().note.Dx()
	for i := range l.Rules.Modes {
		if mode := &l.Rules.Modes[i]; c.SpriteSize("icon/"+mode.Look).X == 0 || c.Measure(canvas.Body, mode.Description) > room-50 {
			t.Errorf("%s lacks an icon, or has too long a description", mode.Key)
		}
	}
	for _, line := range terms {
		if c.Measure(canvas.Body, line.about) > room {
			t.Errorf("%q is too wide", line.about)
		}
	}
}
